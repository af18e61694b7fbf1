import { InarowError, type ErrorCode, type Result } from '../errors.js';

/** These bound the memory that one record can take. They are far above any real use. */
export const LIMITS = {
  /** A whole study may stand on one line. */
  lineLength: 16_000_000,
  tagLength: 10_000,
  tags: 1_000,
  commentLength: 1_000_000,
  /** The characters of all the comments of a record, their braces included. */
  allComments: 12_000_000,
  /** The moves of one record, those of its variations included. */
  treeMoves: 250_000,
  /** How many variations may be open, one inside the other. */
  treeDepth: 500,
  /** The characters of moves that are held to see how they are written. */
  moveTextLength: 4_000_000,
  /** The lines of bare moves. */
  moveTextLines: 100_000,
  /** The comments that are held with them, and the runs of moves between those. */
  moveTextPieces: 1_000_000,
  /** The bytes of an SGF, `.lib` or `.rec` file, which is read whole. */
  wholeFile: 32 * 2 ** 20,
  /** The points that an SGF game sets up, or the moves of a `.psq` or `.rec`. */
  gameItems: 100_000,
  sgfNodes: 600_000,
  sgfValues: 2_000_000,
} as const;

/** Lines are counted from 1. A binary file has none, and gives 0. */
export const errorAt = (
  line: number,
  reason: string,
  code: ErrorCode = 'bad-record',
): InarowError => new InarowError(code, line === 0 ? reason : `line ${line}: ${reason}`);

export const tooManyMoves = (line: number): InarowError =>
  errorAt(line, `a record may have ${LIMITS.treeMoves} moves at most`, 'too-large');

export const nestedTooDeep = (line: number): InarowError =>
  errorAt(line, `variations may be nested ${LIMITS.treeDepth} deep at most`, 'too-large');

export function commentsTooLong(line: number): InarowError {
  const most = `${LIMITS.commentLength} characters at most, and those of a record ${LIMITS.allComments}`;
  return errorAt(line, `a comment may have ${most}`, 'too-large');
}

/** The value of a result, or its error thrown with the line in front. */
export function valueAt<Value>(line: number, result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw errorAt(line, result.error.message, result.error.code);
}
