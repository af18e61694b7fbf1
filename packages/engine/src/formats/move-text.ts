/** Reads the moves between a record's tags and its end, however people have written them. */
import type { Position } from '../position.js';
import { AmbiguityError, type ReadOptions, type ReadWarning } from '../records/record.js';
import { errorAt } from '../syntax/limits.js';
import { wordsIn, type MoveToken, type Piece } from '../syntax/tokens.js';
import { quote } from '../text.js';
import { MOVE_MARKS } from '../tree/tree.js';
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
import { soMany, warning } from './warnings.js';

export type TextPiece = Exclude<Piece, { kind: 'tag' }>;

export interface TextOptions extends ReadOptions {
  /** The file is known to hold openings, so lines are games and pairs are Gomocup's offsets. */
  readonly holdsOpenings?: boolean;
}

/** The moves, variations and comments of one game. */
export interface GameText {
  readonly tokens: MoveToken[];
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

/** Hands each sign to the move before it. Gives the line of each that is no mark, or follows no move. */
function withSignsJoined(items: readonly Item[]): { items: Item[]; strays: number[] } {
  const joined: Item[] = [];
  const strays: number[] = [];
  let last: number | undefined;
  for (const item of items) {
    if (item.kind !== 'sign') {
      if (item.kind !== 'comment') last = item.kind === 'move' ? joined.length : undefined;
      joined.push(item);
      continue;
    }
    const move = last === undefined ? undefined : (joined[last] as Word);
    // PGN's `$1` to `$6` are the marks. The `#` keeps `quarto $1` from being the call `quarto!`.
    const mark = MOVE_MARKS[Number(item.text.slice(1)) - 1];
    const signs = item.text.startsWith('$') ? mark && `#${mark}` : item.text.slice(0, 3);
    if (move && signs && !move.signs) joined[last!] = { ...move, signs };
    else if (item.text !== '$0') strays.push(item.line);
  }
  return { items: joined, strays };
}

/** The main line without its brackets, and the variations that come before each of its items. */
function mainLineOf(items: readonly Item[]): { main: Item[]; variations: Map<number, Item[]> } {
  const main: Item[] = [];
  const variations = new Map<number, Item[]>();
  // A variation replaces a move, so brackets that come before any move are only punctuation.
  const arePunctuation = items.find(({ kind }) => kind === 'move' || kind === '(')?.kind === '(';
  let [depth, openedOn] = [0, 0];
  for (const item of items) {
    if (item.kind === '(' && depth++ === 0) openedOn = item.line;
    if (depth > 0 && !arePunctuation) {
      if (!variations.get(main.length)?.push(item)) variations.set(main.length, [item]);
    } else if (item.kind !== '(' && item.kind !== ')') {
      main.push(item);
    } else if (depth === 0) {
      const last = main.pop();
      if (last?.kind !== 'move' || !/^\d+$/.test(last.text)) {
        throw errorAt(item.line, '")" closes no variation');
      }
      main.push({ ...last, kind: 'number' });
    }
    if (item.kind === ')' && depth > 0) depth--;
  }
  if (depth > 0 && !arePunctuation) throw errorAt(openedOn, 'the variation "(" is never closed');
  return { main, variations };
}

function tokensOf(item: Item): MoveToken[] {
  const { kind, text, line } = item;
  if (kind === 'number' || kind === 'sign') return [];
  return [{ kind, text: text + (isWord(item) ? (item.signs ?? '') : ''), line }];
}

/** The same items, with the words that only count the moves as numbers, and null for a side's name. */
function withoutLabels(items: readonly Item[], start: Position | undefined): (Item | null)[] {
  const words = items.filter(isWord);
  const isLarge = !start || start.game.squares.flat().length > MOST_MIXED_SQUARES;
  const numbered = isLarge ? withBareNumbers(words) : words;
  const kept = new Set(withoutSideLabels(numbered));
  let at = 0;
  return items.map((item) => {
    if (!isWord(item)) return item;
    const word = numbered[at++]!;
    return kept.has(word) ? word : null;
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
    const tokens: MoveToken[] = [];
    for (const piece of pieces) {
      if (piece.kind === 'comment') tokens.push(piece);
      else for (const token of wordsIn(piece.text, piece.line)) tokens.push(token);
    }
    return [{ tokens, warnings: [] }];
  }
  const { items, areOffsets } = itemsOf(pieces, start, isBare, options);
  const { items: signed, strays } = withSignsJoined(items);
  const { main, variations } = mainLineOf(signed);
  const kept = withoutLabels(main, start);
  const words = kept.filter((item) => item !== null).filter(isWord);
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
  for (const [at, item] of kept.entries()) {
    const { line } = main[at]!;
    if (games.length === 0 || (split?.starts.has(line) && firstLines.at(-1) !== line)) {
      games.push({ tokens: [], warnings: [] });
      firstLines.push(line);
    }
    for (const each of [...(item ? [item] : []), ...(variations.get(at + 1) ?? [])]) {
      games.at(-1)!.tokens.push(...tokensOf(each));
    }
  }
  let counted = 0;
  for (const [at, { warnings }] of games.entries()) {
    const before = counted;
    while (strays[counted]! < (firstLines[at + 1] ?? Infinity)) counted++;
    const lost = `${soMany(counted - before, 'annotation')} left out`;
    if (counted > before)
      warnings.push(warning(`${lost}; a move keeps one of ${MOVE_MARKS.join(' ')}`));
  }
  if (split?.isDoubtful) {
    const message = 'the lines seem to be one game, but each could be a game of its own';
    games[0]!.warnings.push({ message, settledBy: ['split'] });
  }
  return games;
}

/** The start of a word that is not a move number, a square or a piece, with its marks and brackets. */
const OTHER_WORD =
  /(?:^| )(?!(?:\(?\d+\.(?:\.\.)?|(?:[a-z]\d\d?|[A-Z]{4})[!?]{0,2}\)*|\)*)(?: |$))/;

/** Whether the moves are as inarow writes them. Most files are, and skip the slower reading. */
const isAsWritten = (pieces: readonly TextPiece[]): boolean =>
  !pieces.find(({ kind }) => kind === 'text')?.text.startsWith('(') &&
  pieces.every(({ kind, text }) => kind === 'comment' || !OTHER_WORD.test(text));
