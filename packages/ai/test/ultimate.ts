import { newGame } from '@inarow/engine';
import { NetworkSearch } from '../src/games/ultimate/network-search.js';
import { variantOf } from '../src/games/ultimate/notation.js';
import { TranspositionTable } from '../src/games/ultimate/transposition-table.js';
import { loadWeights } from '../src/games/ultimate/weights.js';

export const RULE_SETS = [
  'ultimate:won=open,tiebreak=none',
  'ultimate:won=open,tiebreak=boards',
  'ultimate:won=closed,tiebreak=none',
  'ultimate:won=closed,tiebreak=boards',
];

/** The specialist's search of an empty board, with the weights that it evaluates by. */
export async function boardFor(spec, tableBits = 8) {
  const variant = variantOf(newGame(spec).game);
  const weights = await loadWeights(variant);
  const search = new NetworkSearch(variant, weights, new TranspositionTable(tableBits));
  return { search, board: search.board, core: search.core, weights };
}
