export { native as default } from '../../vitest.shared.js';
