import type { Specialist } from '../../specialist.js';
import { analyser } from './analyser.js';
import { strategyFor } from './levels.js';
import { searchPoolFor } from './search-pool.js';

export const specialist: Specialist = {
  level: async (game, level) => strategyFor(await searchPoolFor(game), level),
  analyser: async (game) => analyser(await searchPoolFor(game)),
};
