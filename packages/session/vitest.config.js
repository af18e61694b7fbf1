import { native } from '../../vitest.shared.js';

export default native;
