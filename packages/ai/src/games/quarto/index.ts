import type { Specialist } from '../../specialist.js';
import { analyser } from './analyser.js';
import { rungs } from './ladder.js';
import { LEVELS } from './levels.js';

export const specialist: Specialist = {
  level: (_, level) => LEVELS[level],
  ladder: () => rungs,
  analyser: () => analyser,
};
