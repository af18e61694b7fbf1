import { availableParallelism } from 'node:os';
import { mergeConfig } from 'vitest/config';
import shared from '../../vitest.shared.js';

// These need a Unix pseudo-terminal, a shell and signals.
const UNIX_ONLY = ['test/*.test.ts'];

export default mergeConfig(shared, {
  // Much of their time goes in waiting for a screen, so two run at once even on two cores.
  test: {
    exclude: process.platform === 'win32' ? UNIX_ONLY : [],
    maxWorkers: Math.max(2, availableParallelism() - 1),
  },
});
