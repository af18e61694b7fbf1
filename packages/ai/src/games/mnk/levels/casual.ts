/** `easy` and `medium` choose by rules of thumb, and look little further than the move itself. */
import type { Search } from '../../../search/budget.js';
import type { Task } from '../../../specialist.js';
import { AppealBoard } from '../boards/appeal-board.js';
import { habitualMove, type Habits } from './habits.js';
import { layoutOf, legalSquares, marksIn } from '../boards/layout.js';
import { RunBoard } from '../boards/run-board.js';
import { NO_WIN } from '../evaluation/scores.js';
import { PatternSearch } from '../two-seats/pattern-search.js';

const EASY: Habits = { next: 0.7, later: 0, noise: 1, alertness: 0.95, foresight: 0 };
/** On this share of its turns, `easy` looks only at its own lines. */
const EASY_LAPSES = 0.35;
const ABSORBED: Habits = { ...EASY, next: 0.15, alertness: 0.7 };
const MEDIUM: Habits = { ...EASY, noise: 0.8, alertness: 1 };
/** `medium` sees a win by fours that takes at most so many moves. */
const MEDIUM_LONGEST_WIN = 5;

// Three careful seats block each other for ever, so these attack and trust a neighbour to block.
const EASY_MULTI_SEAT: Habits = {
  next: 0.1,
  later: 0.03,
  noise: 4,
  alertness: 0.75,
  foresight: 0.1,
};
const MEDIUM_MULTI_SEAT: Habits = { ...MEDIUM, next: 0.3, later: 0.08, foresight: 0.5 };
/** On a board with few runs for each square, even a little blocking would draw every game. */
const CRAMPED_RUNS = 1.5;
const MEDIUM_WHEN_CRAMPED: Habits = { ...MEDIUM, next: 0.16, later: 0.05, foresight: 0.3 };

function* byHabit(task: Task, habits: Habits, allowed?: number[]): Search<number> {
  const { position, random, budget } = task;
  const [layout, marks] = [layoutOf(position), marksIn(position)];
  const board = new AppealBoard(layout, marks);
  if (layout.rule !== 'freestyle') board.discount(new RunBoard(layout, marks));
  board.keepTo(legalSquares(position));
  if (budget.spend(board.empty)) yield;
  return habitualMove(board, habits, random, allowed);
}

export function easyMove(task: Task): Search<number> {
  if (task.position.game.seats > 2) return byHabit(task, EASY_MULTI_SEAT);
  return byHabit(task, task.random() < EASY_LAPSES ? ABSORBED : EASY);
}

export function mediumMove(task: Task): Search<number> {
  const { seats, runs, area } = layoutOf(task.position);
  if (seats === 2) return twoSeatMediumMove(task);
  return byHabit(task, runs.length < CRAMPED_RUNS * area ? MEDIUM_WHEN_CRAMPED : MEDIUM_MULTI_SEAT);
}

/** Takes a short forced win, and never leaves an open three standing. */
function* twoSeatMediumMove(task: Task): Search<number> {
  const { position, budget } = task;
  const search = PatternSearch.open(layoutOf(position), marksIn(position), budget);
  const length = yield* search.byThrees(0, Infinity);
  const win = search.core.winningMove.value;
  const legal = legalSquares(position);
  const defences = search.defences().filter((square) => legal.has(square));
  search.close();
  if (length !== NO_WIN && length <= MEDIUM_LONGEST_WIN && legal.has(win)) return win;
  return yield* byHabit(task, MEDIUM, defences.length > 0 ? defences : undefined);
}
