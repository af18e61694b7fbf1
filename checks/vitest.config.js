import { native } from '../vitest.shared.js';

export default { test: { ...native.test, include: ['{test,signatures}/*.test.ts'] } };
