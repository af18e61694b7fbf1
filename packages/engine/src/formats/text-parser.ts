import { newGame } from '../new-game.js';
import type { Position } from '../position.js';
import { RecordParser } from '../records/parser.js';
import type { GameRecord, ReadWarning } from '../records/record.js';
import { errorAt } from '../syntax/limits.js';
import type { Line } from '../syntax/lines.js';
import { indexOfTag, Tokenizer, type MoveToken } from '../syntax/tokens.js';
import { forfeited, foulOf, type Foul } from './fouls.js';
import { HeldText } from './held-text.js';
import { linksOn } from './link.js';
import { gamesIn, type TextOptions, type TextPiece } from './move-text.js';
import { PsqGame } from './psq.js';
import { classifyHeading } from './title.js';
import { lastMainMove, requireWithinLimits, VariationReader } from './variations.js';
import { withWarnings } from './warnings.js';

const MOST_TITLE_LINES = 20;
/** In runs of moves. Without variations, this much of a record shows how it is written. */
const LONGER_THAN_A_GAME = 2000;
const CLOSES_A_GAME = /\s\*\s*$|[a-z]\d.{0,9}\s(1-0|0-1|1\/2-1\/2)\s*$|^\*\s*$/i;

/**
 * Reads the formats that go line by line, and can be joined in one file: records, bare moves, links
 * and `.psq`. It yields each record once it is complete.
 */
export class TextParser {
  readonly #options: TextOptions;
  readonly #bareStart: Position | undefined;
  readonly #tokenizer = new Tokenizer();
  readonly #parser: RecordParser;
  #titleLinesLeft = MOST_TITLE_LINES;
  /** Lines at the top that are a title if a tag comes next, and moves if not. */
  #doubtful: Line[] = [];
  /** A `.psq` game runs from its header to the next header or tag. */
  #psq: PsqGame | undefined;
  /** The text since the last tag. Only all of it shows how its moves are written. */
  #held = new HeldText();
  /** What the record that is being read still has to be given. */
  #warnings: ReadWarning[] = [];
  #foul: (Foul & { readonly error: Error }) | undefined;

  constructor(options: TextOptions) {
    this.#options = options;
    this.#bareStart = options.game === undefined ? undefined : newGame(options.game, options);
    this.#parser = new RecordParser(options);
  }

  *push(line: Line): Generator<GameRecord> {
    const { inComment } = this.#tokenizer;
    const psq = inComment ? undefined : PsqGame.startedBy(line, this.#options);
    const links = inComment ? [] : linksOn(line);
    const startsOther = psq !== undefined || links.length > 0;
    if (startsOther) this.#doubtful = [];
    if (startsOther || (this.#psq && indexOfTag(line.text) >= 0)) {
      yield* this.end();
      yield* links;
      this.#psq = psq;
      // A message may go on after its link.
      if (links.length > 0) this.#titleLinesLeft = MOST_TITLE_LINES;
      if (startsOther) return;
    }
    if (this.#psq) return this.#psq.push(line);
    yield* this.#titleLinesLeft > 0 && !inComment ? this.#readTop(line) : this.#read(line);
  }

  *end(): Generator<GameRecord> {
    yield* this.#leaveTop();
    this.#tokenizer.end();
    yield* this.#readHeld();
    yield* this.#psq ? [this.#psq.finish()] : this.#completed(this.#parser.finish());
  }

  *#readTop(line: Line): Generator<GameRecord> {
    const text = line.text.replace(/^[\s\u200b-\u200f]+/, '');
    if (text === '') return;
    if (text.startsWith('{')) {
      yield* this.#read(line);
      return;
    }
    const tagIndex = /^\[\s*[a-z]{2}/i.test(text) ? 0 : indexOfTag(text);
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
    for (const piece of this.#tokenizer.pieces(line)) {
      if (piece.kind === 'tag') this.#doubtful = [];
      if (piece.kind !== 'comment') yield* this.#leaveTop();
      if (piece.kind === 'tag') {
        yield* this.#readHeld();
        yield* this.#completed(this.#parser.push(piece));
        continue;
      }
      if (this.#hold(piece)) yield* this.#readHeld();
    }
  }

  /** Gives whether what is held should be read now, without waiting for the record's end. */
  #hold(piece: TextPiece): boolean {
    const { hasTags } = this.#parser.draft;
    const held = this.#held;
    held.add(piece, !hasTags);
    if (piece.kind === 'comment') return held.runs === 0;
    if (held.isInVariation) return false;
    if (CLOSES_A_GAME.test(piece.text.slice(-30))) return true;
    return hasTags && !held.hasVariations && held.runs > LONGER_THAN_A_GAME;
  }

  *#readHeld(): Generator<GameRecord> {
    const { pieces } = this.#held;
    if (pieces.length === 0) return;
    this.#held = new HeldText();
    const parser = this.#parser;
    const first = pieces.find(({ kind }) => kind === 'text');
    const isBare = !parser.draft.hasTags;
    const start = isBare ? this.#bareStart : first && parser.draft.positionAt(first.line);

    const games = gamesIn(pieces, start, isBare, this.#options);
    for (const { tokens } of games) requireWithinLimits(tokens);
    for (const [at, { tokens, warnings }] of games.entries()) {
      const isAnother = at > 0 || (first !== undefined && parser.draft.isClosedAndBare);
      if (isAnother) yield* this.#completed(parser.finish());
      this.#warnings.push(...warnings);
      yield* this.#readMoves(tokens);
    }
  }

  *#readMoves(tokens: readonly MoveToken[]): Generator<GameRecord> {
    const parser = this.#parser;
    const lastMove = lastMainMove(tokens);
    const variations = new VariationReader((token) => {
      if (this.#foul) throw errorAt(token.line, 'it would replace a move that was not allowed');
      parser.draft.add(token);
    });
    for (const token of tokens) {
      // From format 2 on, brackets can only be a variation, so a fault in one is an error.
      if (parser.draft.version < 2 && variations.takes(token)) continue;
      const goesOn = token.kind === 'move' && !parser.draft.isClosedAndBare;
      if (goesOn && this.#foul) throw this.#foul.error;
      if (token === lastMove && this.#holdsFoul(token)) continue;
      yield* this.#completed(parser.push(token));
    }
    this.#warnings.push(...variations.warnings);
  }

  /** Keeps back a last move that may be a forfeit, until the record's result is known. */
  #holdsFoul(token: MoveToken): boolean {
    const { draft } = this.#parser;
    if (!draft.hasMoves || draft.isClosedAndBare) return false;
    const position = draft.positionAt(token.line)!;
    if (this.#options.holdsOpenings || position.game.options.k !== 5) return false;
    const foul = foulOf(position, token.text.toLowerCase().replace(/[!?+#]+$/, ''));
    if (!foul) return false;
    const reason = `move ${position.moves.length + 1}, "${token.text}": ${foul.reason}`;
    this.#foul = { ...foul, error: errorAt(token.line, reason, 'illegal-move') };
    return true;
  }

  *#completed(records: Iterable<GameRecord>): Generator<GameRecord> {
    for (const record of records) {
      const foul = this.#foul;
      this.#foul = undefined;
      const { position, result } = record;
      // In a typed list a taken point is more likely a slip, unless the result bears it out.
      const isLost = result === null ? foul?.kind === 'forbidden' : result === 3 - position.turn!;
      if (foul && !isLost) throw foul.error;
      yield withWarnings(foul ? forfeited(record, foul) : record, this.#warnings.splice(0));
    }
  }
}
