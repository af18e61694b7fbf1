/** Prints games of the pattern search against itself:   self-play.ts GAMES NODES SEED SPEC... */
import { seededRandom, type Random } from '@inarow/engine';
import { pick, randomBelow } from '@inarow/engine/internal';
import { candidatesOf, NOBODY, type Candidate } from '../../src/games/mnk/search/candidate.js';
import type { PatternBoard } from '../../src/games/mnk/boards/pattern-board.js';
import { patternBoardOf } from '../../src/games/mnk/boards/rule-boards.js';
import { Root } from '../../src/games/mnk/two-seats/root.js';
import { RunBoard } from '../../src/games/mnk/boards/run-board.js';
import { PatternSearch } from '../../src/games/mnk/two-seats/pattern-search.js';
import { Budget } from '../../src/search/budget.js';
import { layoutFor, type PlayedGame } from './games.js';

const OPENING_SIDE = 7;
/** A game that gets this long is called a draw. */
const LONGEST_GAME = 70;
const DEEPEST = 30;
/** A seat that leads by this much often plays a lesser move, which makes for longer, closer games. */
const SAFE_LEAD = 250;
const SLIPS_WHEN_AHEAD = 0.25;
const SLIPS_AMONG = 6;
const SLIPS_UNTIL = 16;

/** A few marks close together, anywhere on the board. */
function randomOpening(size: number, random: Random): number[] {
  const side = Math.min(size, OPENING_SIDE);
  const corner = (): number => randomBelow(random, size - side + 1);
  const offset = (): number => randomBelow(random, side);
  const [top, left] = [corner(), corner()];
  const length = 1 + randomBelow(random, Math.ceil(size / 2));
  return [...new Set(Array.from({ length }, () => (top + offset()) * size + left + offset()))];
}

function rank(board: PatternBoard, played: number[], nodes: number, random: Random): Candidate[] {
  const budget = new Budget({ nodes });
  const runs = new RunBoard(board.layout, played);
  const legal = new Set([...runs.cells.keys()].filter((square) => runs.allows(square)));
  const candidates = candidatesOf(runs, legal, random);
  const root = new Root(candidates, new PatternSearch(board, budget), budget, 1);
  while (!budget.stopped && root.depth < DEEPEST && !root.ranking[0]!.decided) {
    Array.from(root.deepen());
    if (root.depth > 1 && root.ranking[1]!.decided) break;
  }
  return root.ranking;
}

function playGame(game: string, nodes: number, random: Random): PlayedGame {
  const { width, area } = layoutFor(game);
  const opening = randomOpening(width, random);
  const played = [...opening];
  const board = patternBoardOf(layoutFor(game), played);
  const turns: [number, number, number][] = [];
  while (played.length < Math.min(LONGEST_GAME, area - 1)) {
    const ranking = rank(board, played, nodes, random);
    const { square, score, winner } = ranking[0]!;
    const slips = score > SAFE_LEAD && played.length < SLIPS_UNTIL && random() < SLIPS_WHEN_AHEAD;
    const lesser = ranking.slice(0, SLIPS_AMONG).filter(({ decided }) => !decided);
    const move = slips && winner === NOBODY ? pick(random, lesser).square : square;
    turns.push([square, score, move]);
    if (winner !== NOBODY) return { game, opening, turns, result: 1 - winner };
    played.push(move);
    board.play(move);
  }
  return { game, opening, turns, result: 0.5 };
}

const [games = NaN, nodes = NaN, seed = NaN] = process.argv.slice(2).map(Number);
const specs = process.argv.slice(5);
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
