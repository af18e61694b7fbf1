import type { Specialist } from '../../specialist.js';
import { analyser } from './analyser.js';
import { rungsOf } from './ladder.js';
import { strategyFor } from './levels.js';
import { searchPoolFor } from './search-pool.js';

export const specialist: Specialist = {
  level: async (game, level) => strategyFor(await searchPoolFor(game), level),
  ladder: async (game) => rungsOf(await searchPoolFor(game)),
  analyser: async (game) => analyser(await searchPoolFor(game)),
};
