/**
 * Plays pairs of rungs 200 apart, and fails if a score is outside 68% to 84%. Usage:
 *
 *     npm run calibrate:check -- GAME [--from N] [--step N] [--games N] [--seed N] [--opening-moves N]
 */
import { parseArgs } from 'node:util';
import { ladderOf } from '@inarow/ai/catalogue';
import { newGame } from '@inarow/engine';
import { requireInteger } from '@inarow/engine/internal';
import { pointsIn, rung } from './play.js';

const GAP = 200;
const [LEAST, MOST] = [0.68, 0.84];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    from: { type: 'string', default: '0' },
    step: { type: 'string', default: '200' },
    games: { type: 'string', default: '400' },
    seed: { type: 'string', default: '1000' },
    'opening-moves': { type: 'string' },
  },
});
const [game = ''] = positionals;
const ladder = ladderOf(newGame(game).game);
if (!ladder) throw new Error(`${game} has no ladder`);
const [from, step, games] = [Number(values.from), Number(values.step), Number(values.games)];
requireInteger('the first rating', from, 0, ladder.top - GAP);
requireInteger('the step', step, 1, ladder.top);
const openingMoves = values['opening-moves'] === undefined ? undefined : +values['opening-moves'];

for (let low = from; low + GAP <= ladder.top; low += step) {
  const players = [rung(low + GAP), rung(low)];
  const seed = Number(values.seed) + low;
  const score = (await pointsIn({ game, players, games, seed, openingMoves })) / games;
  const fits = score >= LEAST && score <= MOST;
  if (!fits) process.exitCode = 1;
  const opening = openingMoves === undefined ? '' : ` --opening-moves ${openingMoves}`;
  const command = `inarow arena ${game} -p ${players.join(' -p ')} --games ${games} --seed ${seed}`;
  console.log(`${(100 * score).toFixed(1)}% ${fits ? 'ok ' : 'OFF'} ${command}${opening}`);
}
