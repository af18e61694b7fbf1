/** Prints games of the pattern search against itself:   self-play.ts [--network FILE] GAMES NODES SEED SPEC... */
import { seededRandom, type Random } from '@inarow/engine';
import { pick, randomBelow } from '@inarow/engine/internal';
import { parseArgs } from 'node:util';
import { NO_SQUARE, type Layout } from '../../src/games/mnk/boards/layout.js';
import { MERIT_SCALE, PLY, PROVEN, WIN } from '../../src/games/mnk/evaluation/scores.js';
import { PatternSearch } from '../../src/games/mnk/two-seats/pattern-search.js';
import { Budget } from '../../src/search/budget.js';
import { readNetwork } from './network-file.js';
import { layoutFor, marksAfter, type PlayedGame } from './games.js';

const OPENING_SIDE = 7;
/** A game that gets this long is called a draw. */
const LONGEST_GAME = 110;
const DEEPEST = 30;
/** An opening is played out only if a short search scores it within this of level. */
const LEVEL = 150;
const LEVELLING_NODES = 300;
/** A seat that leads by this much often plays a lesser move, which makes for longer, closer games. */
const SAFE_LEAD = 250;
const SLIPS_WHEN_AHEAD = 0.25;
/** It is one whose merit trails the best by less than this. */
const SLIP_MERIT = 3 * MERIT_SCALE;
const SLIPS_UNTIL = 16;

const { values, positionals } = parseArgs({
  options: { network: { type: 'string' } },
  allowPositionals: true,
});
const network = values.network === undefined ? undefined : readNetwork(values.network);

/** A few marks close together, anywhere on the board. */
function randomOpening(size: number, random: Random): number[] {
  const side = Math.min(size, OPENING_SIDE);
  const corner = (): number => randomBelow(random, size - side + 1);
  const offset = (): number => randomBelow(random, side);
  const [top, left] = [corner(), corner()];
  const length = 1 + randomBelow(random, Math.ceil(size / 2));
  return [...new Set(Array.from({ length }, () => (top + offset()) * size + left + offset()))];
}

/** Deepens until it has spent that many nodes, and gives the best move and its score. */
function think(search: PatternSearch, budget: Budget, nodes: number): [number, number] {
  const enough = budget.nodes + nodes;
  let score = 0;
  for (
    let depth = 1;
    depth <= DEEPEST && budget.nodes < enough && Math.abs(score) < PROVEN;
    depth++
  ) {
    const steps = search.score(-WIN, WIN, depth * PLY, 0);
    let step = steps.next();
    while (!step.done) step = steps.next();
    score = step.value;
  }
  return [search.core.expectedMove(score > PROVEN ? 1 : 0), score];
}

function slip(search: PatternSearch, played: readonly number[], random: Random): number {
  const merits = search.merits();
  const legal = [...merits.keys()].filter((at) => !played.includes(at) && search.core.allows(at));
  const top = Math.max(...legal.map((at) => merits[at]!));
  return pick(
    random,
    legal.filter((at) => merits[at]! > top - SLIP_MERIT),
  );
}

function levelOpening(layout: Layout, random: Random): number[] {
  for (;;) {
    const [opening, budget] = [randomOpening(layout.width, random), new Budget()];
    const search = PatternSearch.open(layout, marksAfter(opening), budget, network);
    const [, score] = think(search, budget, LEVELLING_NODES);
    search.close();
    if (Math.abs(score) <= LEVEL) return opening;
  }
}

function playGame(game: string, nodes: number, random: Random): PlayedGame {
  const [layout, budget] = [layoutFor(game), new Budget()];
  const opening = levelOpening(layout, random);
  const played = [...opening];
  const search = PatternSearch.open(layout, marksAfter(opening), budget, network);
  const { core } = search;
  const turns: [number, number, number][] = [];
  let result = 0.5;
  while (result === 0.5 && played.length < Math.min(LONGEST_GAME, layout.area - 1)) {
    const [best, score] = think(search, budget, nodes);
    if (best === NO_SQUARE) break;
    const isQuiet = core.fives(0) + core.fives(1) === 0 && score < PROVEN;
    const slips =
      isQuiet && score > SAFE_LEAD && played.length < SLIPS_UNTIL && random() < SLIPS_WHEN_AHEAD;
    const move = slips ? slip(search, played, random) : best;
    turns.push([best, score, move]);
    if (Math.abs(score) > PROVEN) result = score > 0 === (core.turn.value === 0) ? 1 : 0;
    played.push(move);
    core.play(move);
  }
  search.close();
  return { game, opening, turns, result };
}

const [games = NaN, nodes = NaN, seed = NaN] = positionals.map(Number);
const specs = positionals.slice(3);
if (
  specs.length === 0 ||
  ![games, nodes, seed].every((count) => Number.isInteger(count) && count > 0)
) {
  console.error('Give three counts and some square games for two: GAMES NODES SEED SPEC...');
  process.exit(2);
}
const random = seededRandom(seed);
for (let game = 0; game < games; game++) {
  console.log(JSON.stringify(playGame(pick(random, specs), nodes, random)));
}
