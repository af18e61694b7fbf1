import { InarowError, type ErrorCode, type Result } from '../errors.js';

/** These bound the memory that one record can take. They are far above any real use. */
export const LIMITS = {
  lineLength: 1_000_000,
  tagLength: 10_000,
  tags: 1_000,
  commentLength: 1_000_000,
  /** Each move of a record adds this much to the characters of comments that it may hold. */
  commentLengthPerMove: 100,
  /** The moves of one record, those of its variations included. */
  treeMoves: 250_000,
  /** How many variations may be open, one inside the other. */
  treeDepth: 500,
  /** The characters of moves that are held to see how they are written. */
  moveTextLength: 4_000_000,
  moveTextLines: 100_000,
  /** The bytes of an SGF or `.rec` file, which is read whole. */
  wholeFile: 32 * 2 ** 20,
  /** The nodes and values on the main line of an SGF game, or the moves of a `.psq` or `.rec`. */
  gameItems: 100_000,
} as const;

export const errorAt = (
  line: number,
  reason: string,
  code: ErrorCode = 'bad-record',
): InarowError => new InarowError(code, `line ${line}: ${reason}`);

/** The value of a result, or its error thrown with the line in front. */
export function valueAt<Value>(line: number, result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw errorAt(line, result.error.message, result.error.code);
}
