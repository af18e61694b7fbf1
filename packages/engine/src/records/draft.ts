import { tryNewGame } from '../new-game.js';
import type { Position } from '../position.js';
import { quote } from '../text.js';
import { setUp } from '../set-up/set-up.js';
import { MoveTreeDraft } from './move-tree-draft.js';
import { unescapeComment } from './comment-text.js';
import { CommentBudget, errorAt, LIMITS, valueAt } from '../syntax/limits.js';
import {
  AmbiguityError,
  FIELD_TAGS,
  FORMAT_VERSION,
  isDiagram,
  resultOnBoard,
  type GameRecord,
  type GameResult,
  type ReadOptions,
} from './record.js';
import type { MoveToken } from '../syntax/tokens.js';

interface Located {
  readonly value: string;
  readonly line: number;
}

const PGN_RESULTS = new Map<string, GameResult>([
  ['*', null],
  ['', null],
  ['1-0', 1],
  ['0-1', 2],
  ['1/2-1/2', 'draw'],
  ['½-½', 'draw'],
  ['draw', 'draw'],
]);

const describe = (result: GameResult): string =>
  result === 'draw' ? 'a draw' : `a win for seat ${result}`;

function readResult({ value, line }: Located, seats: number): GameResult {
  const text = value.trim().toLowerCase().replace('–', '-');
  const known = PGN_RESULTS.get(text);
  if (known !== undefined) return known;
  if (/^[1-9]\d*$/.test(text) && Number(text) <= seats) return Number(text);
  throw errorAt(line, `${quote(value)} is not a result; use a seat from 1 to ${seats}, draw or *`);
}

function requireKnownVersion({ value, line }: Located): void {
  if (!/^\s*[1-9]\d*\s*$/.test(value)) {
    throw errorAt(line, `${quote(value)} is not a format version`);
  }
  if (Number(value) > FORMAT_VERSION) {
    const reason = `format version ${quote(value)} needs a newer inarow; this one reads ${FORMAT_VERSION}`;
    throw errorAt(line, reason, 'newer-format');
  }
}

/** A record that is still being read. */
export class Draft {
  readonly #options: ReadOptions;
  /** By lower-case name. */
  readonly #tags = new Map<string, Located & { readonly name: string }>();
  /** The comments that come before the first move. */
  readonly #opening: string[] = [];
  readonly #comments = new CommentBudget();
  #firstPosition: Position | undefined;
  #moves: MoveTreeDraft | undefined;
  #closing: Located | undefined;
  #firstLine: number | undefined;

  constructor(options: ReadOptions) {
    this.#options = options;
  }

  /** Comments alone make no record: they wait for the one that follows. */
  get isEmpty(): boolean {
    return this.#firstLine === undefined;
  }

  get hasMoves(): boolean {
    return this.#moves !== undefined;
  }

  get hasTags(): boolean {
    return this.#tags.size > 0;
  }

  /** The position so far in the line that is being read, or undefined if nothing names the game. */
  positionAt(line: number): Position | undefined {
    if (!this.hasGameTag && this.#options.game === undefined) return undefined;
    return this.#moves?.position ?? this.#start(line);
  }

  get hasGameTag(): boolean {
    return this.#tags.has('game');
  }

  /** Bare moves that a result has closed, after which more moves can only be another game. */
  get isClosedAndBare(): boolean {
    return this.#closing !== undefined && !this.hasTags;
  }

  addTag(name: string, value: string, line: number): void {
    this.#firstLine ??= line;
    this.#firstPosition = undefined;
    const key = name.toLowerCase();
    const earlier = this.#tags.get(key);
    if (earlier && earlier.value !== value) {
      throw errorAt(
        line,
        `the tag ${name} was already given another value on line ${earlier.line}`,
      );
    }
    if (this.#tags.size >= LIMITS.tags) {
      throw errorAt(line, `a record may have ${LIMITS.tags} tags at most`, 'too-large');
    }
    if (key === 'formatversion') requireKnownVersion({ value, line });
    this.#tags.set(key, { name: name.replace(/^player(?=\d+$)/i, 'Player'), value, line });
  }

  add(token: MoveToken): void {
    const { kind, text, line } = token;
    if (kind === 'comment') return this.#addComment(text, line);
    if (kind !== ')') this.#requireOpen(text, line);
    const moves = this.#current(line, text);
    // A variation may end in a verdict, which is not the game's result.
    if (kind === 'result' && !moves.isInVariation) this.#closing = { value: text, line };
    moves.add(token);
  }

  finish(): GameRecord {
    const moves = this.#current(this.#firstLine!).finish();
    const others = [...this.#tags].filter(
      ([key, tag]) => !FIELD_TAGS.includes(key) && tag !== this.#board,
    );
    return {
      ...moves,
      result: this.#result(moves.position),
      termination: this.#tags.get('termination')?.value.trim().toLowerCase() || null,
      tags: Object.fromEntries(others.map(([, { name, value }]) => [name, value])),
    };
  }

  /** 1 if the record does not say. */
  get version(): number {
    return Number(this.#tags.get('formatversion')?.value ?? 1);
  }

  /** In format 1 the tag was free for any use, such as the number of a table. */
  get #board(): Located | undefined {
    const tag = this.#tags.get('board');
    const isFormat1 = this.#tags.has('formatversion') && this.version === 1;
    return tag && !isFormat1 && isDiagram(tag.value) ? tag : undefined;
  }

  #addComment(text: string, line: number): void {
    this.#comments.add(text.length, line);
    if (this.#moves) this.#moves.comment(this.#unescaped(text));
    else this.#opening.push(text);
  }

  #unescaped(comment: string): string {
    return this.version >= 2 ? unescapeComment(comment) : comment;
  }

  #requireOpen(word: string, line: number): void {
    if (!this.#closing) return;
    throw errorAt(line, `${quote(word)} comes after the closing ${this.#closing.value}`);
  }

  #current(line: number, word?: string): MoveTreeDraft {
    this.#firstLine ??= line;
    if (!this.#moves) {
      this.#moves = new MoveTreeDraft(this.#start(line, word));
      for (const text of this.#opening) this.#moves.comment(this.#unescaped(text));
    }
    return this.#moves;
  }

  #start(line: number, word?: string): Position {
    const tag = this.#tags.get('game');
    const spec = tag?.value ?? this.#options.game;
    if (spec === undefined) {
      const subject = word === undefined ? 'this record has' : `${quote(word)} comes with`;
      const reason = `${subject} no Game tag, such as [Game "tictactoe"], to name the game`;
      throw new AmbiguityError(line, reason, ['game']);
    }
    if (this.#firstPosition) return this.#firstPosition;
    const empty = valueAt(tag?.line ?? line, tryNewGame(spec, { games: this.#options.games }));
    const board = this.#board;
    return (this.#firstPosition = board
      ? valueAt(board.line, setUp(empty.game, board.value))
      : empty);
  }

  #result(position: Position): GameResult {
    let result = resultOnBoard(position);
    let source = 'the board shows';
    for (const claim of [this.#tags.get('result'), this.#closing]) {
      const claimed = claim ? readResult(claim, position.game.seats) : null;
      if (!claim || claimed === null || claimed === result) continue;
      if (result !== null) {
        const conflict = `says ${describe(claimed)}, but ${source} ${describe(result)}`;
        throw errorAt(claim.line, `the result ${quote(claim.value)} ${conflict}`);
      }
      [result, source] = [claimed, 'the Result tag says'];
    }
    return result;
  }
}
