import { newGame } from '@inarow/engine';
import { Board } from '../src/games/ultimate/board.js';
import { variantOf } from '../src/games/ultimate/notation.js';
import { loadWeights } from '../src/games/ultimate/weights.js';

export const RULE_SETS = [
  'ultimate:won=open,tiebreak=none',
  'ultimate:won=open,tiebreak=boards',
  'ultimate:won=closed,tiebreak=none',
  'ultimate:won=closed,tiebreak=boards',
];

/** The specialist's empty board, with the weights that it evaluates by. */
export async function boardFor(spec) {
  const variant = variantOf(newGame(spec).game);
  const weights = await loadWeights(variant);
  return { board: new Board(variant, weights), weights };
}
