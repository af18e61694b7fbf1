import shared, { native, splitting } from '../../vitest.shared.js';

/** These mock or reset modules, which only Vitest's own loader can do. */
const MOCKING = ['src/searches.test.ts', 'src/search/budget.test.ts'];

/** These check every claim of the coach over many games, or play matches between the levels. */
const SLOW = {
  long: [
    'src/coach/{explain,hint,puzzles/{bank,motifs,puzzles},review/review}.test.ts',
    'src/games/mnk/{specialist,opening/opening}.test.ts',
  ],
};

export default ({ mode }) => {
  const { exclude, ...long } = splitting(SLOW, mode);
  if (mode === 'long') return { test: { ...native.test, ...long } };
  const quick = { include: ['{src,training}/**/*.test.ts'], exclude: [...MOCKING, ...exclude] };
  return {
    test: {
      reporters: shared.test.reporters,
      projects: [
        { test: { ...native.test, name: 'native', ...quick } },
        { ...shared, test: { ...shared.test, name: 'mocking', include: MOCKING } },
      ],
    },
  };
};
