import { DRAW, newGame, PLAYING, seededRandom } from '@inarow/engine';
import { shuffled } from '@inarow/engine/internal';
import { after, boardOf, isPlacing, moveName } from '../src/games/quarto/board.js';
import { movesOf, quietPieces } from '../src/games/quarto/board.js';
import { winsThisTurn } from './positions.js';

export const QUARTOS = ['off', 'on'].flatMap((blocks) =>
  ['auto', 'manual'].map((call) => `quarto:blocks=${blocks},call=${call}`),
);

export const canWin = (position) =>
  position.legalMoves.some((move) => winsThisTurn(position, move));

/** A random position with so many empty squares, in which no win has been on offer yet. */
export function quietPosition(spec, empties, seed, { giving = false } = {}) {
  const random = seededRandom(seed);
  const start = newGame(spec);
  function quietMoves(board, length) {
    if (length === 0) return [];
    for (const move of shuffled(random, isPlacing(board) ? movesOf(board) : quietPieces(board))) {
      const rest = quietMoves(after(board, move), length - 1);
      if (rest) return [moveName(start.game, board, move), ...rest];
    }
    return null;
  }
  const moves = quietMoves(boardOf(start), 2 * (16 - empties) + (giving ? 0 : 1));
  return moves.reduce((position, move) => position.play(move), start);
}

/**
 * A position's score by minimax on the engine's rules, with no pruning but a memory: 0, or
 * the empty squares before the winning placement, negative for the seat that loses.
 */
export function minimaxScore(position) {
  const { rules } = position.game;
  const known = new Map();
  function scoreOf(state, seat, empties) {
    const outcome = rules.outcome(state);
    if (outcome !== PLAYING)
      return outcome === DRAW ? 0 : outcome === seat ? empties + 1 : -empties - 1;
    const mover = rules.turn(state);
    const key = `${state.cells} ${state.inHand} ${state.callable}`;
    if (!known.has(key)) {
      const scores = rules.legalMoves(state).map((move) => {
        const next = rules.copy(state);
        rules.apply(next, move);
        return scoreOf(next, mover, move < 16 ? empties - 1 : empties);
      });
      known.set(key, Math.max(...scores));
    }
    return mover === seat ? known.get(key) : 0 - known.get(key);
  }
  const empties = position.board.flat().filter((cell) => cell === null).length;
  return scoreOf(position.copyState(), position.turn, empties);
}
