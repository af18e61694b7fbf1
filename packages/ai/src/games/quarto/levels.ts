import type { Level } from '../../bot-spec.js';
import type { Search } from '../../search/budget.js';
import { highest } from '../../search/highest.js';
import type { Strategy, Task } from '../../specialist.js';
import { ratingsOf } from './analyser.js';
import { glanceAt } from './beginner.js';
import { boardOf, moveName, movesOf } from './board.js';
import { QUICK_TURNS, Root } from './root.js';
import { FIRST_DANGER, topScore, type Bounds } from './scores.js';
import { lastingTable } from './transposition-table.js';
import { trickiest } from './traps.js';

/** How many turns a level looks ahead, and from how many before the end it sees all of them. */
export interface Sight {
  readonly turns: number;
  readonly endgame: number;
}

const MEDIUM_SIGHT: Sight = { turns: 3, endgame: 5 };
const HARD_SIGHT: Sight = { turns: 6, endgame: 8 };
/** Neither `easy` nor `medium` needs as many as this. */
const SHALLOW_NODES = 50_000;
const HARD_NODES = 1_000_000;
/** Several times what it takes to prove a move safe at the first danger. */
const SAFE_TIME = 3000;
/** At the first danger there is time to count only the replies that lose within so many turns. */
const EARLY_TRAP_TURNS = 7;

function turnsSeen({ board }: Root, { turns, endgame }: Sight): number {
  const turnsLeft = topScore(board);
  return turnsLeft <= endgame ? turnsLeft : turns;
}

function* easy({ position, random, budget }: Task): Search<string> {
  const board = boardOf(position);
  const moves = movesOf(board);
  if (budget.spend(moves.length)) yield;
  return moveName(position.game, board, highest(moves, glanceAt(board, random)));
}

/** Tells whoever listens how the moves were rated, and gives the name of the one that was chosen. */
function played({ position, onRatings }: Task, root: Root, { name } = root.ranking[0]!): string {
  onRatings?.(ratingsOf(position.game, root, Infinity));
  return name;
}

export function* lookAhead(task: Task, sight: Sight): Search<string> {
  const root = new Root(task, 1);
  yield* root.lookAhead(turnsSeen(root, sight));
  return played(task, root);
}

const isDecided = ({ least, most }: Bounds): boolean => least > 0 || most < 0;

/** The least score of a win that comes within so many turns. */
const winWithin = ({ board }: Root, turns: number): number =>
  Math.max(1, topScore(board) + 1 - turns);

/** Looks ahead, and of the moves that seem safe plays the one that sets most traps. */
export function* setTraps(task: Task, sight: Sight): Search<string> {
  const root = new Root(task, 1);
  if (topScore(root.board) > FIRST_DANGER) return yield* lookAhead(task, MEDIUM_SIGHT);
  const turns = turnsSeen(root, sight);
  root.sharpen();
  yield* root.lookAhead(turns);
  const best = root.ranking[0]!;
  const seen = winWithin(root, turns);
  return played(task, root, isDecided(best) ? best : yield* trickiest(root, seen, seen));
}

function* max(task: Task): Search<string> {
  const { position, budget } = task;
  // The gift can then build on the proof of the placement. Only the clock can tell the difference.
  const root = new Root(task, 1, budget.maxNodes === Infinity ? lastingTable() : undefined);
  const turnsLeft = topScore(root.board);
  root.sharpen();
  yield* root.lookAhead(QUICK_TURNS);
  // What is known of the opening does not cover blocks, so with them it checks a turn sooner.
  const firstDanger = position.game.options.blocks === 'on' ? FIRST_DANGER + 1 : FIRST_DANGER;
  if (turnsLeft > firstDanger) return played(task, root);

  const early = turnsLeft >= FIRST_DANGER;
  yield* early ? root.secure() : root.prove();
  const best = root.ranking[0]!;
  // Traps are for a move that is proven safe and no more, and need time that the opening lacks.
  if (best.least !== 0 || turnsLeft > FIRST_DANGER) return played(task, root);
  const trap = yield* trickiest(root, early ? winWithin(root, EARLY_TRAP_TURNS) : 1, 1);
  return played(task, root, trap);
}

export const LEVELS: Readonly<Record<Level, Strategy>> = {
  easy: { nodes: SHALLOW_NODES, choose: easy },
  medium: { nodes: SHALLOW_NODES, choose: (task) => lookAhead(task, MEDIUM_SIGHT) },
  hard: { nodes: HARD_NODES, choose: (task) => setTraps(task, HARD_SIGHT) },
  max: { time: SAFE_TIME, choose: max },
};
