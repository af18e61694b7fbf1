/** How the levels play the steps of an opening rule. */
import { openingStepOf, pick } from '@inarow/engine/internal';
import type { Level } from '../../../bot-spec.js';
import { rank } from '../../../ratings.js';
import type { Search } from '../../../search/budget.js';
import type { Strategy, Task } from '../../../specialist.js';
import { layoutOf, legalSquares, squaresPlayed } from '../boards/layout.js';
import { distanceFromPlay } from './distance.js';
import { firstLineOf, isInOpening, placesMore, rateOpening } from './ratings.js';

/** Levelling a position takes a search after each of many stones, so it needs more than a move. */
const OPENING_NODES = { easy: 0, medium: 10_000, hard: 60_000, max: Infinity };
/** How far a stone that is placed by chance may lie from the others. */
const SCATTER = 2;

function stoneNearby({ position, random }: Task): string {
  const layout = layoutOf(position);
  const played = squaresPlayed(position);
  const legal = [...legalSquares(position)];
  const near = legal.filter((square) => distanceFromPlay(layout, played, square) <= SCATTER);
  return layout.names[pick(random, near.length > 0 ? near : legal)]!;
}

function* openingMove(task: Task, level: Level): Search<string> {
  const { position, random } = task;
  const isChoosing = openingStepOf(position) === 'choose';
  if (level === 'easy') return isChoosing ? pick(random, ['black', 'white']) : stoneNearby(task);
  if (placesMore(position)) return stoneNearby(task);
  return rank(position, yield* rateOpening(firstLineOf(task))).moves[0]!.move;
}

/** A level's usual strategy, which takes over where the opening ends. */
export function withOpening(usual: Strategy, level: Level): Strategy {
  const { nodes = Infinity } = usual;
  return {
    ...usual,
    nodes: Math.max(nodes, OPENING_NODES[level]),
    choose: (task) =>
      isInOpening(task.position)
        ? openingMove(task, level)
        : task.budget.lend(nodes, (budget) => usual.choose({ ...task, budget })),
  };
}
