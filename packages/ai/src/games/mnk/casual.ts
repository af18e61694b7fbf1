/** `easy` and `medium`: players of habit, who look little further than the move itself. */
import type { Search } from '../../search/budget.js';
import type { Task } from '../../specialist.js';
import { AppealBoard } from './appeal-board.js';
import { habitualMove, type Habits } from './habits.js';
import { layoutOf, squaresPlayed } from './layout.js';
import { MoveStack } from './move-stack.js';
import { PatternBoard } from './pattern-board.js';
import type { Patterns } from './patterns.js';
import { NO_WIN, ThreatSearch } from './threat-search.js';

const EASY: Habits = { next: 0.7, later: 0.2, whim: 1, alertness: 0.95, foresight: 0.2 };
/** On this share of its turns, `easy` is so taken up with its own lines that it forgets the others'. */
const EASY_LAPSES = 0.25;
const ABSORBED: Habits = { ...EASY, next: 0.15, later: 0.1, alertness: 0.7 };

const MEDIUM: Habits = { next: 0.7, later: 0.3, whim: 0.8, alertness: 1, foresight: 0.5 };
/** Against one opponent, `medium` sees a win by so many threats and then by fours, if it is short. */
const MEDIUM_THREATS = 0;
const MEDIUM_LONGEST_WIN = 5;

function* byHabit(task: Task, habits: Habits, allowed?: number[]): Search<number> {
  const { position, random, budget } = task;
  const board = new AppealBoard(layoutOf(position), squaresPlayed(position));
  if (budget.spend(board.empty)) yield;
  return habitualMove(board, habits, random, allowed);
}

export const easyMove = (task: Task): Search<number> =>
  byHabit(task, task.random() < EASY_LAPSES ? ABSORBED : EASY);

export const mediumMoveInCrowd = (task: Task): Search<number> => byHabit(task, MEDIUM);

/** Takes a short forced win, and never leaves an open three standing. */
export function* mediumMoveInDuel(task: Task, patterns: Patterns): Search<number> {
  const { position, budget } = task;
  const board = new PatternBoard(layoutOf(position), patterns, squaresPlayed(position));
  const threats = new ThreatSearch(board, budget);
  const length = yield* threats.byThrees(MEDIUM_THREATS);
  if (length !== NO_WIN && length <= MEDIUM_LONGEST_WIN) return threats.move;

  const moves = new MoveStack(board.layout.area, 1);
  if (board.forks(board.turn ^ 1) > 0) threats.listDefences(moves);
  const defences = Array.from({ length: moves.top }, (_, at) => moves.square(at));
  return yield* byHabit(task, MEDIUM, defences.length > 0 ? defences : undefined);
}
