import shared, { native } from '../../vitest.shared.js';

/** These mock or reset modules, which only Vitest's own loader can do. */
const MOCKING = ['src/searches.test.ts', 'src/search/budget.test.ts'];

const include = ['{src,training}/**/*.test.ts'];

export default {
  test: {
    reporters: shared.test.reporters,
    projects: [
      { test: { ...native.test, name: 'native', include, exclude: MOCKING } },
      { ...shared, test: { ...shared.test, name: 'mocking', include: MOCKING } },
    ],
  },
};
