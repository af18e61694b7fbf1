import { attempt, InarowError, type Result } from '../errors.js';
import type { GameRecord, ReadOptions } from '../records/record.js';
import { concat } from '../syntax/decode.js';
import { LIMITS } from '../syntax/limits.js';
import { LineSplitter, type Line } from '../syntax/lines.js';
import { formatOf, HEAD_BYTES, isSurelyText, type Format } from './detect.js';
import type { TextOptions } from './move-text.js';
import { readPos } from './pos.js';
import { readRec } from './rec.js';
import { readLibrary } from './renlib.js';
import { readSgf } from './sgf.js';
import { TextParser } from './text-parser.js';

type Chunk = string | Uint8Array;

const bytesOf = (chunk: Chunk): Uint8Array =>
  typeof chunk === 'string' ? new TextEncoder().encode(chunk) : chunk;

/** Holds the first chunks until they show the format, and then hands all to that format's reader. */
class Reader {
  readonly #options: TextOptions;
  readonly #splitter = new LineSplitter();
  readonly #parser: TextParser;
  #format: Format | undefined;
  #held: Chunk[] = [];
  #heldLength = 0;

  constructor(options: TextOptions) {
    this.#options = options;
    this.#parser = new TextParser(options);
  }

  *push(chunk: Chunk): Generator<GameRecord> {
    if (this.#format === 'text') return yield* this.#parse(this.#splitter.push(chunk));
    if (chunk.length === 0) return;
    // A copy, because the caller may fill the same buffer again.
    this.#held.push(typeof chunk === 'string' ? chunk : new Uint8Array(chunk));
    this.#heldLength += chunk.length;
    if (!this.#format && (this.#heldLength >= HEAD_BYTES || isSurelyText(this.#head()))) {
      yield* this.#chooseFormat();
    }
    if (
      this.#format !== undefined &&
      this.#held.length > 0 &&
      this.#heldLength > LIMITS.wholeFile
    ) {
      const reason = `an SGF, .lib or .rec file may be ${LIMITS.wholeFile / 2 ** 20} MB at most`;
      throw new InarowError('too-large', reason);
    }
  }

  *end(): Generator<GameRecord> {
    if (!this.#format) yield* this.#chooseFormat();
    const whole = (): Uint8Array => concat(this.#held.map(bytesOf));
    if (this.#format === 'sgf') {
      yield* readSgf(whole(), typeof this.#held[0] === 'string', this.#options);
    } else if (this.#format === 'pos') {
      yield readPos(whole(), this.#options);
    } else if (this.#format === 'lib') {
      yield readLibrary(whole(), this.#options);
    } else if (this.#format === 'rec') {
      yield* readRec(this.#heldLines(), this.#options);
    } else {
      yield* this.#parse(this.#splitter.end());
      yield* this.#parser.end();
    }
  }

  #head(): Uint8Array {
    const starts = this.#held.map((chunk) => bytesOf(chunk.slice(0, HEAD_BYTES)));
    return concat(starts).subarray(0, HEAD_BYTES);
  }

  *#chooseFormat(): Generator<GameRecord> {
    this.#format = formatOf(this.#head(), this.#options);
    if (this.#format === 'text') for (const chunk of this.#held.splice(0)) yield* this.push(chunk);
  }

  *#heldLines(): Generator<Line> {
    for (const chunk of this.#held) yield* this.#splitter.push(chunk);
    yield* this.#splitter.end();
  }

  *#parse(lines: Iterable<Line>): Generator<GameRecord> {
    for (const line of lines) yield* this.#parser.push(line);
  }
}

const readAll = (input: Chunk, options: TextOptions): Result<GameRecord[]> =>
  attempt(() => {
    const reader = new Reader(options);
    return [...reader.push(input), ...reader.end()];
  });

/**
 * Reads every game of a file: records, SGF, `.psq`, `.rec`, `.pos`, `.lib`, links or bare moves.
 * Pass its bytes, so that the encoding can be worked out. A refusal names the line, the token and
 * the reason.
 */
export function readRecords(
  input: string | Uint8Array,
  options: ReadOptions = {},
): Result<GameRecord[]> {
  return readAll(input, options);
}

/** Like {@link readRecords}, for a file that is known to hold openings. */
export const readOpeningList = (input: Chunk, options: ReadOptions): Result<GameRecord[]> =>
  readAll(input, { ...options, holdsOpenings: true });

/**
 * Like {@link readRecords}, for a stream. Records and `.psq` games may be of any number, since it
 * holds one at a time. It throws at the first thing that it cannot read, after yielding the records
 * before it.
 */
export async function* streamRecords(
  chunks: AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>,
  options: ReadOptions = {},
): AsyncGenerator<GameRecord, void, undefined> {
  const reader = new Reader(options);
  for await (const chunk of chunks) yield* reader.push(chunk);
  yield* reader.end();
}
