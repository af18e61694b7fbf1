import { native } from '../../vitest.shared.js';

// These tests mostly wait, for timeouts and for connections to come back.
export default { test: { ...native.test, maxWorkers: 3 } };
