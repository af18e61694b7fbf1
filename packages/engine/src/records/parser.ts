import { attempt, type Result } from '../errors.js';
import { LineSplitter } from '../syntax/lines.js';
import { Tokenizer, type Token } from '../syntax/tokens.js';
import { Draft } from './draft.js';
import type { GameRecord, ReadOptions } from './record.js';

/** Takes the tokens of an `.inarow` file, and yields each record once it is complete. */
export class RecordParser {
  readonly #options: ReadOptions;
  #draft: Draft;

  constructor(options: ReadOptions) {
    this.#options = options;
    this.#draft = new Draft(options);
  }

  /** The record that is being read. */
  get draft(): Draft {
    return this.#draft;
  }

  *push(token: Token): Generator<GameRecord> {
    if (token.kind === 'comment') return this.#draft.add(token);
    const { hasMoves, hasGameTag, isClosedAndBare } = this.#draft;
    const startsAnother =
      token.kind === 'tag'
        ? hasMoves || (hasGameTag && token.name.toLowerCase() === 'game')
        : isClosedAndBare;
    if (startsAnother) yield* this.finish();
    if (token.kind === 'tag') this.#draft.addTag(token.name, token.value, token.line);
    else this.#draft.add(token);
  }

  /** Ends the record that is being read, if one has begun. */
  *finish(): Generator<GameRecord> {
    if (!this.#draft.isEmpty) yield this.#draft.finish();
    this.#draft = new Draft(this.#options);
  }
}

/**
 * Reads records as inarow writes them, and no other format. The apps read their own storage with
 * it, so that the other readers are loaded only for an import.
 */
export const readOwnRecords = (
  input: string | Uint8Array,
  options: ReadOptions = {},
): Result<GameRecord[]> =>
  attempt(() => {
    const [splitter, tokenizer] = [new LineSplitter(), new Tokenizer()];
    const parser = new RecordParser(options);
    const records: GameRecord[] = [];
    for (const line of [...splitter.push(input), ...splitter.end()]) {
      for (const token of tokenizer.tokens(line)) records.push(...parser.push(token));
    }
    tokenizer.end();
    return [...records, ...parser.finish()];
  });
