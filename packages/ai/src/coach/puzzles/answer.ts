import type { Position } from '@inarow/engine';
import { analyse } from '../../analyse.js';
import type { RatedMove } from '../../analysis.js';
import { Budget } from '../../search/budget.js';
import { explain } from '../explain.js';
import { firstTurn, playLine } from '../turns.js';
import type { Names } from '../tutor.js';
import { sceneOf } from '../tutors.js';
import { inTurns } from '../words.js';
import { goalAfter, kitFor, quickWin, WinFinder } from './best-play.js';
import type { Goal } from './kit.js';

/** A puzzle under way, with the solver to move. */
export interface PuzzleStep {
  readonly position: Position;
  /** The solver's turns that are left, this one included. */
  readonly turns: number;
  readonly signal?: AbortSignal | undefined;
}

/** What comes of a move in a puzzle. */
export type PuzzleAnswer =
  /** `reply` is the longest defence. It is empty if the solver moves again, or has won. */
  | { readonly verdict: 'right'; readonly reply: readonly string[]; readonly turns: number }
  /** A `slow` move is proven to win too, but not in time. */
  | {
      readonly verdict: 'wrong' | 'slow';
      readonly refutation: readonly string[];
      readonly why: string;
    };

const NODES = 30_000;
const LONGEST_REFUTATION = 8;

async function setUp({ position, turns, signal }: PuzzleStep): Promise<[WinFinder, Goal]> {
  const finder = new WinFinder(await kitFor(position.game));
  return [finder, { hero: position.turn!, turns, budget: new Budget({ signal }) }];
}

/** The fastest win against the longest defence. */
export async function solvePuzzle(step: PuzzleStep): Promise<string[]> {
  const [finder, goal] = await setUp(step);
  return goal.budget.run(finder.line(step.position, goal));
}

/** The rival's strongest move among those that are proven to spoil the goal. */
async function spoiler(finder: WinFinder, position: Position, goal: Goal): Promise<RatedMove> {
  const win = await quickWin(position);
  if (win) return win;
  const { moves } = await analyse({ position, nodes: NODES, seed: 1 });
  for (const rated of moves) {
    if (!(await goal.budget.run(finder.survives(position, rated.move, goal)))) return rated;
  }
  return moves[0]!;
}

/** Play up to the end of the rival's turn, and the search's view of its last move. */
async function refute(
  finder: WinFinder,
  position: Position,
  goal: Goal,
): Promise<{ line: string[]; last?: RatedMove }> {
  if (position.outcome) return { line: [] };
  const isSolver = position.turn === goal.hero;
  const rated = isSolver
    ? (await analyse({ position, nodes: NODES, lines: 1, seed: 1 })).moves[0]!
    : await spoiler(finder, position, goal);
  const next = position.play(rated.move);
  if (!isSolver && (rated.value === 'win' || next.turn !== position.turn)) {
    return {
      line: rated.value === 'win' ? [...rated.line] : rated.line.slice(0, LONGEST_REFUTATION),
      last: rated,
    };
  }
  const { line, last } = await refute(finder, next, goalAfter(next, goal));
  return { line: [rated.move, ...line], last };
}

/** Judges a legal move by search, so that every move that wins in time is accepted. */
export async function answerPuzzle(
  step: PuzzleStep & { move: string; names?: Names | undefined },
): Promise<PuzzleAnswer> {
  const { position, move, turns, names } = step;
  const [finder, whole] = await setUp(step);
  const { hero, budget } = whole;
  const next = position.play(move);
  const goal = goalAfter(next, whole);
  if (await budget.run(finder.forces(next, goal))) {
    const reply: string[] = [];
    for (let at = next; !at.outcome && at.turn !== hero; at = at.play(reply.at(-1)!)) {
      reply.push(await budget.run(finder.defence(at, goal)));
    }
    return { verdict: 'right', reply, turns: goal.turns };
  }

  const { line: refutation, last } = await refute(finder, next, goal);
  const wrong = (why: string): PuzzleAnswer => ({ verdict: 'wrong', refutation, why });
  if (!last) return wrong(`${move} ends the game without a win.`);
  const own = next.turn === hero ? firstTurn(next, refutation) : [];
  const reached = playLine(next, own);
  if (last.value === 'loss' && own.length === 0) {
    return { verdict: 'slow', refutation, why: `${move} wins too, but not${inTurns(turns)}.` };
  }
  if (last.value === 'win' && own.length === 0) {
    // With itself as the better move, the explanation cannot give the solution away.
    const verdicts = { before: { value: null }, after: { value: 'loss' as const } };
    return wrong(explain({ position, move, refutation, betterLine: [move], ...verdicts }, names));
  }
  if (turns === 1) return wrong(`${move} does not win in this turn.`);
  const rival = sceneOf(position, move, names).name(reached.turn!);
  const reply = firstTurn(reached, refutation.slice(own.length)).join(' and then ');
  const left = turns === 2 ? 'on the next turn' : `in the ${turns - 1} turns left`;
  return wrong(
    `After ${[move, ...own].join(' and then ')}, ${rival} answers ${reply}, and there is no forced win ${left}.`,
  );
}
