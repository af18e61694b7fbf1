import type { Game } from '@inarow/engine';
import { isLost, isWon } from '../search/alpha-beta.js';
import { deepen, type Choice, type Reach } from '../search/deepen.js';
import type { Strategy } from '../specialist.js';

/** With no reach, the search goes as deep as its budget allows. */
interface MinimaxOptions extends Reach {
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

export const minimax = ({ leaves, ...reach }: MinimaxOptions): Strategy => ({
  *choose(task) {
    const scoring = typeof leaves === 'number' ? { playouts: leaves, random: task.random } : leaves;
    const { position, onRatings } = task;
    const nameOf = (move: number): string => position.game.rules.moveName(move);
    function tell({ move, score }: Choice, depth: number, sequel: readonly number[]): void {
      // With more seats, a lost score means only that the others could win by ganging up.
      const value = isWon(score)
        ? 'win'
        : isLost(score) && position.game.seats === 2
          ? 'loss'
          : null;
      const line = [move, ...sequel].map(nameOf);
      onRatings!({ moves: [{ move: line[0]!, chance: score, value, line }], depth });
    }
    return nameOf((yield* deepen(task, scoring, reach, onRatings && tell)).move);
  },
});

/** The bot `minimax`. With no depth it has a number of nodes, which reach deeper near the end. */
export function minimaxFor(game: Game, depth?: number, playouts?: number): Strategy {
  const leaves = playouts ?? 'evaluated';
  if (depth !== undefined) return minimax({ depth, leaves });
  const nodes = halfSecondOfNodes(game);
  // A hard limit could fall before every move had been given the playouts that were asked for.
  return playouts ? minimax({ leaves, nodes: nodes / 2 }) : { ...minimax({ leaves }), nodes };
}
