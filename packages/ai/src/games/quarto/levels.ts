import type { Level } from '../../bot-spec.js';
import type { Search } from '../../search/budget.js';
import type { Strategy, Task } from '../../specialist.js';
import { glanceAt } from './beginner.js';
import { boardOf, moveName, movesOf } from './board.js';
import { QUICK_TURNS, Root } from './root.js';
import { topScore } from './scores.js';
import { trickiest } from './traps.js';

/** How many turns a level looks ahead, and from how many before the end it sees all of them. */
interface Sight {
  readonly turns: number;
  readonly endgame: number;
}

const MEDIUM_SIGHT: Sight = { turns: 3, endgame: 5 };
const HARD_SIGHT: Sight = { turns: 6, endgame: 8 };
/** Neither `easy` nor `medium` needs as many as this. */
const SHALLOW_NODES = 50_000;
const HARD_NODES = 1_000_000;
const MAX_TIME = 3000;
/** A turn that begins with more empty squares than this cannot lose, but by handing over a win. */
const FIRST_DANGER = 13;

function turnsSeen({ board }: Root, { turns, endgame }: Sight): number {
  const turnsLeft = topScore(board);
  return turnsLeft <= endgame ? turnsLeft : turns;
}

function* easy({ position, random, budget }: Task): Search<string> {
  const board = boardOf(position);
  const moves = movesOf(board);
  if (budget.spend(moves.length)) yield;
  const appeals = moves.map(glanceAt(board, random));
  return moveName(position.game, board, moves[appeals.indexOf(Math.max(...appeals))]!);
}

function* medium(task: Task): Search<string> {
  const root = new Root(task, 1);
  yield* root.lookAhead(turnsSeen(root, MEDIUM_SIGHT));
  return root.ranking[0]!.name;
}

/** The best move if the game is decided, and otherwise the trickiest that is safe. */
function* finish(root: Root, win: number): Search<string> {
  const best = root.ranking[0]!;
  const decided = best.least > 0 || best.most < 0;
  return decided ? best.name : (yield* trickiest(root, win)).name;
}

function* hard(task: Task): Search<string> {
  const root = new Root(task, 1);
  if (topScore(root.board) > FIRST_DANGER) return yield* medium(task);
  const turns = turnsSeen(root, HARD_SIGHT);
  root.sharpen();
  yield* root.lookAhead(turns);
  return yield* finish(root, topScore(root.board) + 1 - turns);
}

function* max(task: Task): Search<string> {
  const root = new Root(task, 1);
  root.sharpen();
  yield* root.lookAhead(QUICK_TURNS);
  if (topScore(root.board) > FIRST_DANGER) return root.ranking[0]!.name;
  yield* root.prove();
  return yield* finish(root, 1);
}

export const LEVELS: Readonly<Record<Level, Strategy>> = {
  easy: { nodes: SHALLOW_NODES, choose: easy },
  medium: { nodes: SHALLOW_NODES, choose: medium },
  hard: { nodes: HARD_NODES, choose: hard },
  max: { time: MAX_TIME, choose: max },
};
