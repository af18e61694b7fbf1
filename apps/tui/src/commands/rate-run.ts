import { planRating, ratePlayer, type Rated } from '@inarow/arena';
import { InarowError } from '@inarow/engine';
import { print } from '../cli/output.js';
import { requireSeparateLog } from '../files/paths.js';
import { countText, progressLine } from './arena-table.js';
import type { MatchFlags } from './match-flags.js';
import { clockOf, logPathOf, runGames } from './match-run.js';
import { ratingLines } from './rate-text.js';

export interface RateFlags extends MatchFlags {
  readonly player?: string[];
}

async function printRating(rated: Rated, json: boolean | undefined): Promise<void> {
  const interrupted = rated.games < rated.planned;
  if (json) return print(JSON.stringify({ ...rated, interrupted }));
  await print([countText(rated, interrupted), '', ...ratingLines(rated)].join('\n'));
}

export async function runRate(game: string, flags: RateFlags): Promise<void> {
  const { player: [player, second] = [], games, time, margin, pause, seed } = flags;
  if (player === undefined || second !== undefined) {
    throw new InarowError('bad-argument', 'name one bot to rate, as in -p module:bot.mjs');
  }
  const plan = planRating({
    game,
    player,
    games,
    time,
    clock: clockOf(flags),
    margin,
    pause,
    seed,
  });
  requireSeparateLog(logPathOf(flags), { '--save': flags.save });
  await runGames<Rated>(flags, {
    ...plan,
    play: (options, progress) =>
      ratePlayer(plan, {
        ...options,
        onRung: (soFar) =>
          progress.show((elapsed) => {
            const rated = soFar();
            return [progressLine(rated, elapsed), '', ...ratingLines(rated)];
          }),
      }),
    print: (rated) => printRating(rated, flags.json),
  });
}
