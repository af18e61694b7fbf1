import { InarowError, type ErrorCode } from '../errors.js';

/** These bound the memory that one record can take. They are far above any real use. */
export const LIMITS = {
  lineLength: 1_000_000,
  tagLength: 10_000,
  tags: 1_000,
  commentLength: 1_000_000,
} as const;

export const errorAt = (
  line: number,
  reason: string,
  code: ErrorCode = 'bad-record',
): InarowError => new InarowError(code, `line ${line}: ${reason}`);
