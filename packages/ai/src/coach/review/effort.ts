import type { Game } from '@inarow/engine';

/** How long a review should take on a modest computer. */
const USUAL_MS = { perMove: 160, least: 5000, most: 20_000 };
/** Each search's speed on such a computer, less a margin for the work between the searches. */
const NODES_PER_MS: Readonly<Record<string, number>> = { ultimate: 1100, quarto: 500, mnk: 180 };
/** The general search plays random games, on rules whose speed is not known. */
const GENERAL_NODES_PER_MS = 40;

/** The nodes that stand for some milliseconds of search. They are the same on every machine. */
export const nodesIn = (ms: number, { name }: Game): number =>
  ms * (Object.hasOwn(NODES_PER_MS, name) ? NODES_PER_MS[name]! : GENERAL_NODES_PER_MS);

/** The nodes for each move that a review of so many moves takes when it is given no limit. */
export function usualNodes(game: Game, moves: number): number {
  const { perMove, least, most } = USUAL_MS;
  const ms = Math.min(most, Math.max(least, perMove * moves));
  return Math.ceil(nodesIn(ms, game) / Math.max(1, moves));
}
