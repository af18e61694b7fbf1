import { availableParallelism } from 'node:os';
import shared, { splitting } from '../../vitest.shared.js';

// These need a Unix pseudo-terminal, a shell and signals.
const UNIX_ONLY = process.platform === 'win32' ? ['test/*.test.ts'] : [];
const SLOW = {
  server: ['test/{online,club}-*.test.ts'],
  long: ['src/commands/{arena,rate}.test.ts', 'test/{kills,saving,turns}.test.ts'],
};

export default ({ mode }) => {
  const { exclude = [], ...files } = splitting(SLOW, mode);
  // Much of their time goes in waiting for a screen, so two run at once even on two cores.
  const maxWorkers = Math.max(2, availableParallelism() - 1);
  const test = { ...shared.test, ...files, exclude: [...exclude, ...UNIX_ONLY], maxWorkers };
  return { ...shared, test };
};
