import { InarowError, type ErrorCode, type Result } from '../errors.js';

/** These bound the memory that one record can take. They are far above any real use. */
export const LIMITS = {
  /** A whole study may stand on one line. */
  lineLength: 16_000_000,
  tagLength: 10_000,
  tags: 1_000,
  commentLength: 1_000_000,
  /** The comments of a record, and their characters together. */
  comments: 500_000,
  allComments: 12_000_000,
  /** The moves of one record, those of its variations included. */
  treeMoves: 250_000,
  /** How many variations may be open, one inside the other. */
  treeDepth: 500,
  /** The characters of moves that are held to see how they are written. */
  moveTextLength: 4_000_000,
  /** The lines that those are on, as bare moves and with tags or variations. */
  listLines: 100_000,
  studyLines: 1_000_000,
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
  const { comments, commentLength, allComments } = LIMITS;
  const most = `${comments} comments, of ${commentLength} characters each and ${allComments} in all`;
  return errorAt(line, `a record may hold ${most}`, 'too-large');
}

/** Counts the comments of one record. */
export class CommentBudget {
  #count = 0;
  #length = 0;

  /** It throws past a limit. */
  add(length: number, line: number): void {
    this.#length += length;
    const isTooLong = length > LIMITS.commentLength || this.#length > LIMITS.allComments;
    if (isTooLong || ++this.#count > LIMITS.comments) throw commentsTooLong(line);
  }
}

/** The value of a result, or its error thrown with the line in front. */
export function valueAt<Value>(line: number, result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw errorAt(line, result.error.message, result.error.code);
}
