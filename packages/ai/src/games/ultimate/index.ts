import type { Specialist } from '../../specialist.js';

export const specialist: Specialist = {};
