import { native, splitting } from '../../vitest.shared.js';

const SLOW = { server: ['test/{access,accounts,bad-networks,limits,tournaments}.test.ts'] };

// These tests mostly wait, for timeouts and for connections to come back.
export default ({ mode }) => ({
  test: { ...native.test, ...splitting(SLOW, mode), maxWorkers: 3 },
});
