import { InarowError } from '../errors.js';
import type { GameRecord, ReadOptions } from '../records/record.js';
import { squareName } from '../squares.js';
import { recordOfStones } from './stones.js';

const SIZE = { width: 15, height: 15 };
const AREA = SIZE.width * SIZE.height;

/** RenLib's `.pos`: the number of moves in one byte, then each as `15 * row + column` from the top. */
export function readPos(bytes: Uint8Array, options: ReadOptions): GameRecord {
  const squares = bytes.subarray(1);
  if (bytes[0] !== squares.length) {
    const reason = `this .pos file announces ${bytes[0]} moves, but holds ${squares.length}`;
    throw new InarowError('bad-record', reason);
  }
  const steps = Array.from(squares, (square, at) => {
    if (square < AREA) return { move: squareName(SIZE, square), line: 0 };
    const reason = `move ${at + 1} of this .pos file is a pass or off the board; inarow has no passing`;
    throw new InarowError('bad-record', reason);
  });
  const game = { line: 0, size: SIZE, named: {}, steps, names: [], tags: {}, ending: null };
  return recordOfStones(game, options);
}
