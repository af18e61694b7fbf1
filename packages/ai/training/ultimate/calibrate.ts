// Compares the `chance` of unproven positions with how the search's games against itself end.
//   tsx --conditions=@inarow/source training/ultimate/calibrate.ts GAME [--games N] [--nodes N]
import { parseArgs } from 'node:util';
import { newGame, seededRandom, type Position } from '@inarow/engine';
import { analyse } from '../../src/index.js';
import { readCount, readVariant } from './arguments.js';

const RANDOM_OPENING = 6;
const BINS = 5;

interface Forecast {
  /** For seat 1, as is the result. */
  readonly chance: number;
  readonly result: number;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '400' },
    nodes: { type: 'string', default: '10000' },
  },
});
readVariant(positionals[0]);
const games = readCount('--games', values.games);
const nodes = readCount('--nodes', values.nodes);

async function forecastsOfGame(seed: number): Promise<Forecast[]> {
  const random = seededRandom(seed);
  let position: Position = newGame(positionals[0]!);
  const chances: number[] = [];
  while (position.moves.length < RANDOM_OPENING)
    position = position.play(position.randomMove(random));
  while (!position.outcome) {
    const { move, chance, value } = (await analyse({ position, nodes, seed, lines: 1 })).moves[0]!;
    if (value === null) chances.push(position.turn === 1 ? chance : 1 - chance);
    position = position.play(move);
  }
  const { winner } = position.outcome;
  return chances.map((chance) => ({ chance, result: winner === null ? 0.5 : 2 - winner }));
}

const forecasts: Forecast[] = [];
for (let seed = 1; seed <= games; seed++) forecasts.push(...(await forecastsOfGame(seed)));

// Each forecast is turned to the side that it favours.
const favoured = forecasts.map(({ chance, result }) =>
  chance >= 0.5 ? { chance, result } : { chance: 1 - chance, result: 1 - result },
);
console.log('positions  chance  result');
for (let bin = 0; bin < BINS; bin++) {
  const inside = favoured.filter(({ chance }) => Math.floor((2 * chance - 1) * BINS) === bin);
  const mean = (field: keyof Forecast): string =>
    (inside.reduce((sum, each) => sum + each[field], 0) / inside.length).toFixed(3).padStart(8);
  if (inside.length > 0)
    console.log(String(inside.length).padStart(9) + mean('chance') + mean('result'));
}
