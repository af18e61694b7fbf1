import { newGame } from '../new-game.js';
import type { Position } from '../position.js';
import { Draft } from './draft.js';
import type { Line } from '../syntax/lines.js';
import { PsqGame } from './psq.js';
import type { GameRecord, ReadOptions } from './record.js';
import { classifyHeading } from './title.js';
import { indexOfTag, Tokenizer } from '../syntax/tokens.js';

const MOST_TITLE_LINES = 20;

/** Reads the lines of an `.inarow` or `.psq` file, and yields each record once it is complete. */
export class RecordParser {
  readonly #options: ReadOptions;
  readonly #bareStart: Position | undefined;
  readonly #tokenizer = new Tokenizer();
  #draft: Draft;
  #titleLinesLeft = MOST_TITLE_LINES;
  /** Lines at the top that are a title if a tag comes next, and moves if not. */
  #doubtful: Line[] = [];
  /** A `.psq` game runs from its header to the next header or tag, so that files can be joined. */
  #psq: PsqGame | undefined;

  constructor(options: ReadOptions) {
    this.#options = options;
    this.#bareStart = options.game === undefined ? undefined : newGame(options.game, options);
    this.#draft = new Draft(options);
  }

  *push(line: Line): Generator<GameRecord> {
    const psq = this.#tokenizer.inComment ? undefined : PsqGame.startedBy(line);
    if (psq) this.#doubtful = [];
    if (psq || (this.#psq && indexOfTag(line.text) >= 0)) {
      yield* this.end();
      [this.#psq, this.#draft] = [psq, new Draft(this.#options)];
      if (psq) return;
    }
    if (this.#psq) return this.#psq.push(line);

    const atTop = this.#titleLinesLeft > 0 && !this.#tokenizer.inComment;
    yield* atTop ? this.#readTop(line) : this.#read(line);
  }

  *end(): Generator<GameRecord> {
    yield* this.#leaveTop();
    this.#tokenizer.end();
    if (this.#psq) yield this.#psq.finish();
    else if (!this.#draft.isEmpty) yield this.#draft.finish();
  }

  *#readTop(line: Line): Generator<GameRecord> {
    const text = line.text.replace(/^[\s\u200b-\u200f]+/, '');
    if (text === '') return;
    if (text.startsWith('{')) {
      yield* this.#read(line);
      return;
    }
    const tagIndex = text.startsWith('[') ? 0 : indexOfTag(text);
    const before = tagIndex < 0 ? text : text.slice(0, tagIndex);
    const heading = classifyHeading(before, this.#bareStart);
    if (heading === 'moves') {
      yield* this.#leaveTop();
      yield* this.#read(line);
    } else if (tagIndex >= 0) {
      this.#doubtful = [];
      yield* this.#read({ ...line, text: text.slice(tagIndex) });
    } else {
      if (heading === 'doubtful') this.#doubtful.push(line);
      if (--this.#titleLinesLeft === 0) yield* this.#leaveTop();
    }
  }

  *#leaveTop(): Generator<GameRecord> {
    this.#titleLinesLeft = 0;
    for (const line of this.#doubtful.splice(0)) yield* this.#read(line);
  }

  *#read(line: Line): Generator<GameRecord> {
    for (const token of this.#tokenizer.tokens(line)) {
      if (token.kind === 'comment') {
        this.#draft.addComment(token.text, token.line);
        continue;
      }
      if (token.kind === 'tag') this.#doubtful = [];
      yield* this.#leaveTop();

      const draft = this.#draft;
      const startsAnother =
        token.kind === 'tag'
          ? draft.hasMoves || (draft.hasGameTag && token.name.toLowerCase() === 'game')
          : draft.isClosedAndBare;
      if (startsAnother) {
        yield draft.finish();
        this.#draft = new Draft(this.#options);
      }
      if (token.kind === 'tag') this.#draft.addTag(token.name, token.value, token.line);
      else if (token.kind === 'move') this.#draft.addMove(token.text, token.line);
      else this.#draft.close(token.text, token.line);
    }
  }
}
