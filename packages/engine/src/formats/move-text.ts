/** Reads the moves between a record's tags and its end, however people have written them. */
import { InarowError, unwrap } from '../errors.js';
import type { Position } from '../position.js';
import { AmbiguityError, type ReadOptions, type ReadWarning } from '../records/record.js';
import { errorAt } from '../syntax/limits.js';
import { playMoves } from '../syntax/move-list.js';
import { Tokenizer, wordsIn, type Piece, type Token } from '../syntax/tokens.js';
import { quote } from '../text.js';
import { guessSplit, splitAtEachLine } from './game-lines.js';
import { isSurelyOffsets, notationOf, withPairsNamed } from './pairs.js';
import {
  CLOSING_REMARK,
  plainCharacters,
  REMARK,
  withBareNumbers,
  withoutSideLabels,
  wordsOfLine,
  type Word,
} from './pasted.js';
import { variationsLeftOut } from './warnings.js';

export type TextPiece = Exclude<Piece, { kind: 'tag' }>;

export interface TextOptions extends ReadOptions {
  /** The file is known to hold openings, so lines are games and pairs are Gomocup's offsets. */
  readonly holdsOpenings?: boolean;
}

/** The main line of one game, with its comments. */
export interface GameText {
  readonly tokens: Token[];
  readonly warnings: ReadWarning[];
}

type Item = Word | Extract<Piece, { kind: 'comment' }>;

/** Any other game may have punctuation in the names of its moves. */
const BUILT_IN = ['mnk', 'ultimate', 'quarto'];
/** On a larger board, nobody mixes numbered squares with named ones. */
const MOST_MIXED_SQUARES = 25;

const isWord = (item: Item): item is Word => item.kind !== 'comment';

function itemsOf(
  pieces: readonly TextPiece[],
  start: Position | undefined,
  isBare: boolean,
  options: TextOptions,
): { items: Item[]; areOffsets: boolean } {
  const game = start?.game;
  const plain = pieces
    .map((piece) =>
      piece.kind === 'text'
        ? { ...piece, text: plainCharacters(piece.text).replace(CLOSING_REMARK, '') }
        : piece,
    )
    .filter(({ kind, text }) => kind === 'comment' || !REMARK.test(text));
  const lines = plain.flatMap(({ kind, text, line }) =>
    kind === 'text' ? { text, number: line } : [],
  );
  let { notation } = options;
  if (game?.name === 'quarto' || notation === 'numbers') notation = undefined;
  else if (!notation && lines.length > 0 && !lines.some(({ text }) => /\p{L}/u.test(text))) {
    const areOffsets =
      options.holdsOpenings && isBare && lines.every(({ text }) => text.includes(','));
    notation = areOffsets ? 'offsets' : (notationOf(lines, game, isBare) ?? undefined);
  }
  const items = plain.flatMap((piece): Item[] => {
    if (piece.kind === 'comment') return [piece];
    const { text, line } = piece;
    // A list may have been put together from several, of which one had offsets.
    const own = notation ?? (!options.notation && isSurelyOffsets(text) ? 'offsets' : undefined);
    const isAssumed = !options.notation;
    const named = own && game ? withPairsNamed({ text, number: line }, game, own, isAssumed) : text;
    return wordsOfLine(named, line);
  });
  return { items, areOffsets: notation === 'offsets' };
}

/** Drops the brackets, and what they hold if they are variations. Gives the line of each of those. */
function mainLineOf(items: readonly Item[]): { main: Item[]; variations: number[] } {
  const main: Item[] = [];
  const variations: number[] = [];
  // A variation replaces a move, so brackets that come before any move are only punctuation.
  const arePunctuation = items.find(({ kind }) => kind === 'move' || kind === '(')?.kind === '(';
  let depth = 0;
  for (const item of items) {
    if (item.kind === '(') {
      if (depth++ === 0 && !arePunctuation) variations.push(item.line);
    } else if (item.kind !== ')') {
      if (depth === 0 || arePunctuation) main.push(item);
    } else if (depth > 0) {
      depth--;
    } else {
      const last = main.pop();
      if (last?.kind !== 'move' || !/^\d+$/.test(last.text)) {
        throw errorAt(item.line, '")" closes no variation');
      }
      main.push({ ...last, kind: 'number' });
    }
  }
  if (depth > 0 && !arePunctuation) {
    throw errorAt(variations.at(-1)!, 'the variation "(" is never closed');
  }
  return { main, variations };
}

/** The same items, without the words that only count the moves or say whose they are. */
function withoutLabels(items: readonly Item[], start: Position | undefined): Item[] {
  const words = items.filter(isWord);
  const isLarge = !start || start.game.squares.flat().length > MOST_MIXED_SQUARES;
  const numbered = isLarge ? withBareNumbers(words) : words;
  const kept = new Set(withoutSideLabels(numbered));
  let at = 0;
  return items.flatMap((item): Item[] => {
    if (!isWord(item)) return [item];
    const word = numbered[at++]!;
    return kept.has(word) ? [word] : [];
  });
}

/** Among the named squares of a large board, a number is more likely a time or a score. */
function refuseStrayNumber(words: readonly Word[], { game }: Position): void {
  if (game.name !== 'mnk' || game.squares.flat().length <= MOST_MIXED_SQUARES) return;
  const moves = words.filter(({ kind }) => kind === 'move');
  const stray = moves.find(({ text }) => /^\d+$/.test(text));
  if (!stray || !moves.some(({ text }) => /^[a-z]\d/i.test(text))) return;
  const reason = `${quote(stray.text)} stands among named squares, so it may not be a move`;
  throw new AmbiguityError(stray.line, reason, ['notation']);
}

/** A table in columns, such as `1. h8  3. j10` above `2. i9  4. g7`, would be played across. */
function refuseColumns(words: readonly Word[]): void {
  const numbers = words.filter(({ kind }) => kind === 'number');
  const values = numbers.map(({ text }) => Number(text));
  const back = values.findIndex((value, at) => value < values[at - 1]!);
  // Numbers that repeat belong to several games, or were never meant to count.
  if (back < 0 || new Set(values).size < values.length) return;
  const reason = `move number ${values[back]} comes after ${values[back - 1]}`;
  throw errorAt(numbers[back]!.line, `${reason}; put the moves in the order of play`);
}

/**
 * The games in some text. `start` is their empty board, if anything names it. Only bare moves, which
 * come with no tag, can be more than one game.
 */
export function gamesIn(
  pieces: readonly TextPiece[],
  start: Position | undefined,
  isBare: boolean,
  options: TextOptions,
): GameText[] {
  if (start && (!BUILT_IN.includes(start.game.name) || (!isBare && isAsWritten(pieces)))) {
    const tokens = pieces.flatMap((piece) =>
      piece.kind === 'text' ? [...wordsIn(piece.text, piece.line)] : [piece],
    );
    return [{ tokens, warnings: [] }];
  }
  const { items, areOffsets } = itemsOf(pieces, start, isBare, options);
  const { main, variations } = mainLineOf(items);
  const kept = withoutLabels(main, start);
  const words = kept.filter(isWord);
  if (isBare && start && !options.notation) refuseStrayNumber(words, start);
  const split =
    !start || !isBare || options.split === 'none'
      ? undefined
      : options.split === 'lines'
        ? splitAtEachLine(words)
        : guessSplit(words, start, areOffsets || options.holdsOpenings === true);

  if (isBare && !split?.starts.size) refuseColumns(words);

  const games: GameText[] = [];
  const firstLines: number[] = [];
  for (const item of kept) {
    const startsGame = split?.starts.has(item.line) && firstLines.at(-1) !== item.line;
    if (games.length === 0 || startsGame) {
      games.push({ tokens: [], warnings: [] });
      firstLines.push(item.line);
    }
    const { kind, text, line } = item;
    if (kind === 'move' || kind === 'result' || kind === 'comment') {
      games.at(-1)!.tokens.push({ kind, text, line });
    }
  }
  let counted = 0;
  for (const [at, { warnings }] of games.entries()) {
    const before = counted;
    while (variations[counted]! < (firstLines[at + 1] ?? Infinity)) counted++;
    if (counted > before) warnings.push(variationsLeftOut(counted - before));
  }
  if (split?.isDoubtful) {
    const message = 'the lines seem to be one game, but each could be a game of its own';
    games[0]!.warnings.push({ message, settledBy: ['split'] });
  }
  return games;
}

/** Whether the moves are as inarow writes them. Most files are, and skip the slower reading. */
const isAsWritten = (pieces: readonly TextPiece[]): boolean =>
  pieces.every(
    ({ kind, text }) =>
      kind === 'comment' || /^(?:(?:\d+\.|[a-z]\d\d?|[A-Z]{4})(?: |$))*$/.test(text),
  );

/** Plays the moves of one game as people type or paste them. */
export function readMoveList(
  start: Position,
  text: string,
  notation?: ReadOptions['notation'],
): { position: Position; warnings: ReadWarning[] } {
  const tokenizer = new Tokenizer();
  const pieces = text
    .split('\n')
    .flatMap((line, at) => [...tokenizer.pieces({ text: line, number: at + 1 })])
    .map((piece) => {
      if (piece.kind !== 'tag') return piece;
      throw new InarowError(
        'bad-record',
        `the tag ${piece.name} does not belong in a list of moves`,
      );
    });
  tokenizer.end();
  const { tokens = [], warnings = [] } = gamesIn(pieces, start, false, { notation })[0] ?? {};
  const moves = tokens.flatMap((token) => (token.kind === 'move' ? token.text : []));
  return { position: unwrap(playMoves(start, moves)), warnings };
}
