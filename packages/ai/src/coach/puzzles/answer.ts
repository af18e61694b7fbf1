import type { Position } from '@inarow/engine';
import { analyse } from '../../analyse.js';
import type { RatedMove, Verdict } from '../../analysis.js';
import { Budget } from '../../search/budget.js';
import { explainUnspoilt } from '../explain.js';
import { firstTurn, playLine } from '../turns.js';
import type { Names } from '../tutor.js';
import { sceneOf } from '../tutors.js';
import { inTurns, sayTurn } from '../words.js';
import { kitFor, quickWin, WinFinder } from './best-play.js';
import { goalAfter, type Goal } from './kit.js';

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
  | { readonly isRight: true; readonly reply: readonly string[] }
  | { readonly isRight: false; readonly refutation: readonly string[]; readonly why: string };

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

/** The play that spoils the goal, and what is proven for the solver along it. */
async function refute(
  finder: WinFinder,
  position: Position,
  goal: Goal,
): Promise<Verdict & { line: string[] }> {
  if (position.outcome) return { value: null, line: [] };
  if (position.turn === goal.hero) {
    const { best, value, lossIn } = await analyse({ position, nodes: NODES, lines: 1, seed: 1 });
    const next = position.play(best!);
    const { line } = await refute(finder, next, goalAfter(next, goal));
    return { value, lossIn, line: [best!, ...line] };
  }
  const { move, line, value, winIn } = await spoiler(finder, position, goal);
  if (value === 'win') return { value: 'loss', lossIn: winIn, line: [...line] };
  const next = position.play(move);
  const rest =
    next.turn === position.turn ? (await refute(finder, next, goal)).line : line.slice(1);
  return {
    value: value === 'loss' ? 'win' : null,
    line: [move, ...rest].slice(0, LONGEST_REFUTATION),
  };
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
    return { isRight: true, reply };
  }

  const { line: refutation, ...after } = await refute(finder, next, goal);
  const wrong = (why: string): PuzzleAnswer => ({ isRight: false, refutation, why });
  if (next.outcome) return wrong(`${move} ends the game without a win.`);
  if (after.value === 'win') return wrong(`${move} wins too, but not${inTurns(turns)}.`);
  if (after.value === 'loss') {
    const mistake = {
      position,
      move,
      refutation,
      betterLine: [move],
      before: { value: null },
      after,
    };
    return wrong(explainUnspoilt(mistake, names));
  }
  const own = next.turn === hero ? firstTurn(next, refutation) : [];
  const reached = playLine(next, own);
  if (turns === 1 || reached.outcome) return wrong(`${move} does not win in this turn.`);
  const rival = sceneOf(position, move, names).name(reached.turn!);
  const reply = sayTurn(firstTurn(reached, refutation.slice(own.length)));
  const left = turns === 2 ? 'on the next turn' : `in the ${turns - 1} turns left`;
  return wrong(
    `After ${sayTurn([move, ...own])}, ${rival} answers ${reply}, and there is no forced win ${left}.`,
  );
}
