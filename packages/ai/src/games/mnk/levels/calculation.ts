/** How a player who looks ahead chooses: by reading out the moves that catch the eye, so far. */
import type { Search } from '../../../search/budget.js';
import type { Task } from '../../../specialist.js';
import { layoutOf, marksIn } from '../boards/layout.js';
import { MAKES_FIVE } from '../evaluation/codes.js';
import { NO_WIN, PLY, SCORE_SCALE, WIN } from '../evaluation/scores.js';
import { PatternSearch } from '../two-seats/pattern-search.js';

/** How well a player reads. */
export interface Reading {
  /** It sees a forced win, its own or the opponent's, that takes at most so many moves. */
  readonly sight: number;
  /** How many moves it compares, of those that seem safe. With one it trusts its eye. */
  readonly breadth: number;
  /** The moves that it looks ahead to compare them. */
  readonly depth: number;
}

const MOST_TRIED = 12;
/** The nodes of one look for a forced win. */
const HUNTING_NODES = 150;
/** The shortest win that starts with a three takes 5 moves, and each further three adds 2 or more. */
const threesWithin = (sight: number): number => Math.min(Math.floor((sight - 3) / 2), 4);
/** It misjudges each move by up to this much, so that its games vary. */
const BLUR = SCORE_SCALE / 5;

/** Whether the seat to move has a forced win in sight, which `winningMove` then begins. */
function* seesWin(search: PatternSearch, { budget }: Task, sight: number): Search<boolean> {
  const limit = budget.nodes + HUNTING_NODES;
  for (let threes = 0; threes <= Math.max(0, threesWithin(sight)); threes++) {
    const length = yield* search.byThrees(threes, limit);
    if (length !== NO_WIN && length <= sight) return true;
    if (budget.nodes >= limit) break;
  }
  return false;
}

/** The squares that the eye likes and those that the evaluation does, by turns. */
function withPromising(search: PatternSearch, squares: readonly number[]): number[] {
  const merits = search.merits();
  const promising = squares.toSorted((one, other) => merits[other]! - merits[one]!);
  const both = squares.slice(0, MOST_TRIED).flatMap((square, at) => [square, promising[at]!]);
  return [...new Set(both)];
}

function* bestRead(
  search: PatternSearch,
  task: Task,
  squares: readonly number[],
  { sight, breadth, depth }: Reading,
): Search<number> {
  const { random, budget } = task;
  const { core } = search;
  const five = squares.find((square) => core.threatOf(square, core.turn.value) === MAKES_FIVE);
  if (five !== undefined) return five;
  const wins = yield* seesWin(search, task, sight);
  if (wins && squares.includes(core.winningMove.value)) return core.winningMove.value;

  const tried = (breadth > 1 ? withPromising(search, squares) : squares).slice(0, MOST_TRIED);
  let best = { square: squares[0]!, score: -WIN };
  let safe = 0;
  for (const square of tried) {
    core.play(square);
    let score = -WIN;
    if (!(yield* seesWin(search, task, sight))) {
      safe++;
      const floor = Math.max(-WIN, best.score - BLUR);
      score = breadth > 1 ? -(yield* search.score(-WIN, -floor, Math.round(depth * PLY), 1)) : 0;
      score += Math.floor(random() * BLUR);
    }
    core.undo();
    if (budget.stopped) break;
    if (score > best.score) best = { square, score };
    if (safe >= breadth) break;
  }
  return best.square;
}

/** The best of the legal `squares`, which come in the order in which they catch the eye. */
export function* calculatedMove(
  task: Task,
  squares: readonly number[],
  reading: Reading,
): Search<number> {
  const { position, budget } = task;
  const search = PatternSearch.open(layoutOf(position), marksIn(position), budget);
  const square = yield* bestRead(search, task, squares, reading);
  search.close();
  return square;
}
