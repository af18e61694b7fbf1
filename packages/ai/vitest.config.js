import shared from '../../vitest.shared.js';

export default {
  ...shared,
  test: { ...shared.test, include: [...shared.test.include, 'training/**/*.test.ts'] },
};
