/**
 * Measures a game's ladder and rewrites its entry in the table. Usage:
 *
 *     npm run calibrate -- GAME [--rounds N] [--seed N] [--log FILE]
 *
 * Each round plays every rung against the three below it, and each level against the rungs nearest
 * to it. With `--log`, finished matches are kept there, and a later run does not play them again.
 */
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { deriveSeed, requireInteger } from '@inarow/engine/internal';
import type { Calibration } from '../../ai/src/ladder/calibration.js';
import { CALIBRATIONS } from '../../ai/src/ladder/calibrations.js';
import { fit, type Tally } from './fit.js';
import { pointsIn, rung } from './play.js';

const TABLE = new URL('../../ai/src/ladder/calibrations.ts', import.meta.url);
/** The games of each pair in a round: as many from the empty board as from random openings. */
const GAMES = 40;
/** A rung meets those that are so many below it. */
const GAPS = [1, 2, 3];
/** In each round a level meets one of the rungs that are so many from its nearest. */
const LEVEL_GAPS = [0, -1, 1];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '10' },
    seed: { type: 'string', default: '1' },
    log: { type: 'string' },
  },
});
const [game = ''] = positionals;
const [rounds, seed] = [Number(values.rounds), Number(values.seed)];
requireInteger('the number of rounds', rounds, 1, 1000);
requireInteger('the seed', seed, 0, 2 ** 32 - 1);
const table: Readonly<Record<string, Calibration>> = CALIBRATIONS;
if (!Object.hasOwn(table, game)) throw new Error(`name one of ${Object.keys(table).join(' ')}`);

// A rating in the table names the same skill whatever its value, so old numbers do no harm here.
const { rungs, levels } = table[game]!;
const players = [...rungs.map(rung), ...Object.keys(levels)];

const logged = values.log && existsSync(values.log) ? readFileSync(values.log, 'utf8') : '';
const finished = new Map(
  [...logged.matchAll(/^(.+) = ([\d.]+)\n/gm)].map(([, match, points]) => [match, Number(points)]),
);

async function play(round: number, player: number, opponent: number): Promise<Tally> {
  const match = `${game} seed ${seed} round ${round}: ${player} v ${opponent} of ${players.length}`;
  let points = finished.get(match);
  if (points === undefined) {
    const half = (index: number, openingMoves?: number): Promise<number> =>
      pointsIn({
        game,
        players: [players[player]!, players[opponent]!],
        games: GAMES / 2,
        seed: deriveSeed(seed, round, player, opponent, index),
        openingMoves,
      });
    points = (await half(0, 0)) + (await half(1));
    if (values.log) appendFileSync(values.log, `${match} = ${points}\n`);
  }
  return { player, opponent, games: GAMES, points };
}

/** Whole ratings, each above the last, so that every rating names one skill. */
function rising(ratings: readonly number[]): number[] {
  let last = -1;
  return ratings.map((rating) => (last = Math.max(last + 1, Math.round(rating))));
}

const amongRungs: Tally[] = [];
const ofLevels: Tally[] = [];
let ratings = [...rungs, ...Object.values(levels)];

for (let round = 1; round <= rounds; round++) {
  for (const player of rungs.keys()) {
    for (const gap of GAPS.filter((each) => each <= player)) {
      amongRungs.push(await play(round, player, player - gap));
    }
  }
  for (let level = rungs.length; level < players.length; level++) {
    const distances = rungs.map((_, each) => Math.abs(ratings[each]! - ratings[level]!));
    const nearest = distances.indexOf(Math.min(...distances));
    const opponent = nearest + LEVEL_GAPS[round % LEVEL_GAPS.length]!;
    ofLevels.push(await play(round, level, opponent in rungs ? opponent : nearest));
  }
  // The levels play in styles of their own, so they are placed on the scale without bending it.
  const scale = rising(fit(rungs.length, [0], amongRungs));
  ratings = fit(players.length, scale, ofLevels).map(Math.round);
  console.log(`round ${round} of ${rounds}: ${ratings.join(' ')}`);
}

const measured = Object.keys(levels).map((level, at) => `${level}: ${ratings[rungs.length + at]}`);
const entry = `rungs: [${ratings.slice(0, rungs.length).join(', ')}],
    levels: { ${measured.join(', ')} },`;
const oldEntry = new RegExp(`(?<=^  '?${game}'?: \\{\\s+)rungs:[^}]+\\},`, 'm');
writeFileSync(TABLE, readFileSync(TABLE, 'utf8').replace(oldEntry, entry));
