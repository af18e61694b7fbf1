import type { Specialist } from '../../specialist.js';
import { analyser } from './analyser.js';
import { strategyFor } from './levels.js';
import { workshopFor } from './workshop.js';

export const specialist: Specialist = {
  level: async (game, level) => strategyFor(await workshopFor(game), level),
  analyser: async (game) => analyser(await workshopFor(game)),
};
