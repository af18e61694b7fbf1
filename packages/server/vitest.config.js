import shared from '../../vitest.shared.js';

// These tests mostly wait, for timeouts and for connections to come back.
export default { ...shared, test: { ...shared.test, maxWorkers: 4 } };
