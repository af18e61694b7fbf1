import { mergeConfig } from 'vitest/config';
import shared from '../../vitest.shared.js';

// These need a Unix pseudo-terminal, a shell and signals.
const UNIX_ONLY = ['test/*.test.ts'];

export default mergeConfig(shared, {
  test: { exclude: process.platform === 'win32' ? UNIX_ONLY : [] },
});
