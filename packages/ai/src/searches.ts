import type { Game } from '@inarow/engine';
import type { Level } from './bot-spec.js';
import { generalLevel } from './bots/levels.js';
import { extrasFor } from './games/index.js';
import { generalAnalyser } from './search/general-analyser.js';
import type { Analyser, Rungs, Specialist, Strategy } from './specialist.js';

const loaded = new WeakMap<Game, Map<string, Promise<unknown>>>();

/** Asks a game's specialist once for each job. A failed load, as when offline, is tried again. */
function ask<Answer>(
  game: Game,
  job: string,
  question: (specialist: Specialist) => Promise<Answer>,
): Promise<Answer> {
  const answers = loaded.get(game) ?? new Map<string, Promise<unknown>>();
  loaded.set(game, answers);
  if (!answers.has(job)) {
    const module = extrasFor(game)?.specialist() ?? Promise.resolve({ specialist: {} });
    const answer = module.then(({ specialist }) => question(specialist));
    answers.set(job, answer);
    answer.catch(() => answers.delete(job));
  }
  return answers.get(job) as Promise<Answer>;
}

/** The search behind a level: the game's specialist, or else the general one. */
export const levelFor = (game: Game, level: Level): Promise<Strategy> =>
  ask(game, level, async (own) => (await own.level?.(game, level)) ?? generalLevel(game, level));

/** The searches behind `ladder`, for a game that has a scale. */
export const rungsFor = (game: Game): Promise<Rungs> =>
  ask(game, 'ladder', async (own) => (await own.ladder!(game))!);

/** The search behind `analyse`: the game's specialist, or else the general one. */
export const analyserFor = (game: Game): Promise<Analyser> =>
  ask(game, 'analysis', async (own) => (await own.analyser?.(game)) ?? generalAnalyser);
