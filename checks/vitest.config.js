import { native, splitting } from '../vitest.shared.js';

const SLOW = { long: ['test/{fuzz,limits,samples}.test.ts'] };

export default ({ mode }) => ({
  test: { ...native.test, include: ['{test,signatures}/*.test.ts'], ...splitting(SLOW, mode) },
});
