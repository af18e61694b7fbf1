import { attempt, type Result } from '../errors.js';
import { LineSplitter, type Line } from '../syntax/lines.js';
import { RecordParser } from './parser.js';
import type { GameRecord, ReadOptions } from './record.js';

/** Joins the stages: chunks to lines, and lines to records. */
class Reader {
  readonly #splitter = new LineSplitter();
  readonly #parser: RecordParser;

  constructor(options: ReadOptions) {
    this.#parser = new RecordParser(options);
  }

  push(chunk: string | Uint8Array): Generator<GameRecord> {
    return this.#parse(this.#splitter.push(chunk));
  }

  *end(): Generator<GameRecord> {
    yield* this.#parse(this.#splitter.end());
    yield* this.#parser.end();
  }

  *#parse(lines: Iterable<Line>): Generator<GameRecord> {
    for (const line of lines) yield* this.#parser.push(line);
  }
}

/**
 * Reads every record of a file. Pass its bytes, so that the encoding can be worked out. A refusal
 * names the line, the token and the reason.
 */
export function readRecords(
  input: string | Uint8Array,
  options: ReadOptions = {},
): Result<GameRecord[]> {
  return attempt(() => {
    const reader = new Reader(options);
    return [...reader.push(input), ...reader.end()];
  });
}

/**
 * Like {@link readRecords}, for a stream of any length: it holds one record at a time. It throws
 * at the first thing that it cannot read, after yielding the records before it.
 */
export async function* streamRecords(
  chunks: AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>,
  options: ReadOptions = {},
): AsyncGenerator<GameRecord, void, undefined> {
  const reader = new Reader(options);
  for await (const chunk of chunks) yield* reader.push(chunk);
  yield* reader.end();
}
