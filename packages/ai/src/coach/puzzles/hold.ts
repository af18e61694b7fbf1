// The answers in a defence, which the solver has passed once their turn is over.
import type { Position } from '@inarow/engine';
import { analyse } from '../../analyse.js';
import { explainUnspoilt } from '../explain.js';
import type { Names } from '../tutor.js';
import type { WinFinder } from './win-finder.js';
import type { Goal } from './kit.js';
import type { PuzzleAnswer } from './puzzle.js';

const NODES = 10_000;

/** The rest of a turn that keeps the opponent from its goal. */
export async function holdingTurn(
  finder: WinFinder,
  position: Position,
  goal: Goal,
): Promise<string[]> {
  if (position.outcome || position.turn === goal.hero) return [];
  const holding: string[] = [];
  for (const move of position.legalMoves) {
    if (!(await goal.budget.run(finder.survives(position, move, goal)))) holding.push(move);
  }
  // Only the first move of the turn is sure to be the only one, and a later one may have its betters.
  const rated =
    holding.length > 1 ? (await analyse({ position, nodes: NODES, seed: 1 })).moves : [];
  const move = rated.find(({ move }) => holding.includes(move))?.move ?? holding[0];
  return move === undefined
    ? []
    : [move, ...(await holdingTurn(finder, position.play(move), goal))];
}

/** A move is right if the opponent then has no forced win in the goal's turns. */
export async function answerDefence(
  finder: WinFinder,
  { position, move, names }: { position: Position; move: string; names?: Names | undefined },
  goal: Goal,
): Promise<PuzzleAnswer> {
  const next = position.play(move);
  const lossIn = await goal.budget.run(finder.shortest(next, goal));
  if (lossIn > goal.turns) return { isRight: true, reply: [] };
  const refutation = await goal.budget.run(finder.line(next, { ...goal, turns: lossIn }));
  const mistake = {
    position,
    move,
    refutation,
    betterLine: [move],
    before: { value: null },
    after: { value: 'loss', lossIn },
  } as const;
  return { isRight: false, refutation, why: explainUnspoilt(mistake, names) };
}
