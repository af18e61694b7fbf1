import type { Position } from '@inarow/engine';
import { analyse } from '../../analyse.js';
import type { RatedMove, Verdict } from '../../analysis.js';
import { Budget } from '../../search/budget.js';
import { explainUnspoilt } from '../explain.js';
import { firstTurn, playLine, rivalOf } from '../turns.js';
import type { Names } from '../tutor.js';
import { sceneOf } from '../tutors.js';
import { inTurns, sayTurn } from '../words.js';
import { kitFor, quickWin } from './best-play.js';
import { WinFinder } from './win-finder.js';
import { answerDefence, holdingTurn } from './hold.js';
import { goalAfter, movesFor, type Goal } from './kit.js';
import type { PuzzleAnswer } from './puzzle.js';

/** A puzzle under way, with the solver to move. */
export interface PuzzleStep {
  readonly position: Position;
  /** The solver's turns that are left, this one included. In a defence, the opponent's. */
  readonly turns: number;
  readonly isDefence?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

const NODES = 30_000;
const LONGEST_REFUTATION = 8;

async function setUp(step: PuzzleStep): Promise<[WinFinder, Goal]> {
  const { position, turns, isDefence, signal } = step;
  const finder = new WinFinder(await kitFor(position.game));
  const hero = isDefence ? rivalOf(position.turn!) : position.turn!;
  return [finder, { hero, turns, only: movesFor(turns), budget: new Budget({ signal }) }];
}

/** The fastest win against the longest defence, or in a defence the turn that holds. */
export async function solvePuzzle(step: PuzzleStep): Promise<string[]> {
  const [finder, goal] = await setUp(step);
  if (step.isDefence) return holdingTurn(finder, step.position, goal);
  return goal.budget.run(finder.line(step.position, goal));
}

/** The rival's strongest move among those that are proven to spoil the goal, if any does. */
async function spoiler(
  finder: WinFinder,
  position: Position,
  goal: Goal,
): Promise<RatedMove | undefined> {
  const win = await quickWin(position);
  if (win) return win;
  const { moves } = await analyse({ position, nodes: NODES, seed: 1 });
  for (const rated of moves) {
    if (!(await goal.budget.run(finder.survives(position, rated.move, goal)))) return rated;
  }
  return undefined;
}

/** The play that spoils the goal, and what is proven for the solver along it. Null if none does. */
async function refute(
  finder: WinFinder,
  position: Position,
  goal: Goal,
): Promise<(Verdict & { line: string[] }) | null> {
  if (position.outcome) return { value: null, line: [] };
  if (position.turn === goal.hero) {
    const { best, value, lossIn } = await analyse({ position, nodes: NODES, lines: 1, seed: 1 });
    const next = position.play(best!);
    const rest = await refute(finder, next, goalAfter(next, goal));
    return rest && { value, lossIn, line: [best!, ...rest.line] };
  }
  const rated = await spoiler(finder, position, goal);
  if (!rated) return null;
  const { move, line, value, winIn } = rated;
  if (value === 'win') return { value: 'loss', lossIn: winIn, line: [...line] };
  const next = position.play(move);
  const rest =
    next.turn === position.turn ? (await refute(finder, next, goal))!.line : line.slice(1);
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
  if (step.isDefence) return answerDefence(finder, step, whole);
  const { hero, budget, only } = whole;
  const next = position.play(move);
  const goal = goalAfter(next, whole);
  const wins = await budget.run(finder.forces(next, goal));
  // In a win by threats, a move that makes none is right too if no reply stops the threats to come.
  const refuted = wins ? null : await refute(finder, next, goal);
  step.signal?.throwIfAborted();
  if (!refuted) {
    const reply: string[] = [];
    for (let at = next; !at.outcome && at.turn !== hero; at = at.play(reply.at(-1)!)) {
      reply.push(await budget.run(finder.defence(at, goal)));
    }
    return { isRight: true, reply };
  }

  const { line: refutation, ...after } = refuted;
  const wrong = (why: string): PuzzleAnswer => ({ isRight: false, refutation, why });
  if (next.outcome) return wrong(`${move} ends the game without a win.`);
  const how = only ? ' by threes and fours' : '';
  if (after.value === 'win') return wrong(`${move} wins too, but not${how}${inTurns(turns)}.`);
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
    `After ${sayTurn([move, ...own])}, ${rival} answers ${reply}, and there is no forced win${how} ${left}.`,
  );
}
