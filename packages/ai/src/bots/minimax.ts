import type { Game } from '@inarow/engine';
import { deepen } from '../search/deepen.js';
import type { Strategy } from '../specialist.js';

interface MinimaxOptions {
  /** In turns. Without it, the search goes as deep as its budget allows. */
  readonly depth?: number | undefined;
  /** How unfinished games are scored: as draws, by the game's evaluation, or by so many playouts. */
  readonly leaves: 'blind' | 'evaluated' | number;
}

const WORK = 8_000_000;
/** What a node costs apart from its squares, in squares. */
const OVERHEAD = 16;
/** Stands in for the size of a game that has no board. */
const SQUARES_WITHOUT_A_GRID = 16;

/** The nodes of about half a second. A node costs more on a larger board and with more seats. */
export function halfSecondOfNodes({ squares, seats }: Game): number {
  const size = squares.flat().length || SQUARES_WITHOUT_A_GRID;
  return Math.ceil(WORK / (OVERHEAD + (size * seats) / 2));
}

export const minimax = ({ depth, leaves }: MinimaxOptions): Strategy => ({
  *choose(task) {
    const scoring = typeof leaves === 'number' ? { playouts: leaves, random: task.random } : leaves;
    const { move } = yield* deepen(task, scoring, depth);
    return task.position.game.rules.moveName(move);
  },
});
