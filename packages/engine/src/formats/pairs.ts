/** Moves that are written as pairs of numbers, which programs count in different ways. */
import type { Game } from '../game.js';
import { AmbiguityError, type ReadOptions } from '../records/record.js';
import { errorAt } from '../syntax/limits.js';
import type { Line } from '../syntax/lines.js';
import { quote } from '../text.js';

type PairNotation = Exclude<ReadOptions['notation'], 'numbers' | undefined>;

/** A minus straight after a digit only parts two numbers. */
const NUMBER = /(?<!\d)-\d+|\d+/g;
const MOVE_NUMBER = /(?<![\d,-])\d{1,4}(?:\.+(?!\d+(?![\d,]))|[):](?=\s+[\d([-]))/g;
const CLOSING = /\s(\*|1-0|0-1|1\/2-1\/2)\s*$/;
/** A spreadsheet's ways to write a number: `3-` and `(3)` for -3, and `3.0`. */
const ODD_NUMBER = /\d-\s?(,|$)|,\s?\(\d+\)|\(\d+\),|,\s?-?\d+\.\d/;
/** On a board this wide, a game that keeps to the first row of numbered squares is not likely. */
const WIDE = 9;

function partsOf(text: string): { body: string; closing: string } {
  const closing = CLOSING.exec(` ${text}`);
  // In a list such as `1-1 0-1`, the last word is a pair like the others.
  const isPair = closing?.[1]!.length === 3 && /^[\d\s-]*$/.test(text) && !/(^|\s)\d+\s/.test(text);
  const body = closing && !isPair ? text.slice(0, closing.index) : text;
  // In `(7,8) (9,6)` a number before a bracket is no move number.
  const unnumbered = body.replace(MOVE_NUMBER, (number) =>
    number.endsWith(')') && !/^\s*\d+\)/.test(body) ? number : '',
  );
  return { body: unnumbered, closing: closing && !isPair ? closing[1]! : '' };
}

const numbersIn = (text: string): number[] => (text.match(NUMBER) ?? []).map(Number);

/** Only offsets from the centre can be negative. */
export const isSurelyOffsets = (text: string): boolean =>
  /(^|[\s,;([])-\d/.test(text) && !/\p{L}/u.test(text);

/** Whether something other parts the pairs than the two numbers of each. */
function isGroupedInPairs(text: string, isNumbered: boolean): boolean {
  const gaps = text.split(NUMBER).slice(1, -1);
  const inner = new Set(gaps.filter((_, at) => at % 2 === 0));
  const outer = gaps.filter((_, at) => at % 2 === 1);
  if ([...inner].some((gap) => gap.includes('\n'))) return false;
  if ([...inner].every((gap) => gap.trim() === '')) {
    if (isNumbered || outer.some((gap) => /^ *$/.test(gap))) return false;
  }
  return outer.length > 0 && outer.every((gap) => !inner.has(gap));
}

/**
 * How lines that hold only numbers are to be read, or null for a square each. It throws if they may
 * well be pairs. `isBare` says that no tag shows them to be from inarow.
 */
export function notationOf(
  lines: readonly Line[],
  game: Game | undefined,
  isBare: boolean,
): PairNotation | null {
  const bodies = lines.map(({ text }) => partsOf(text).body);
  const text = bodies.join('\n');
  const numbers = numbersIn(text);
  const side = game ? Math.max(game.squares.length, game.squares[0]?.length ?? 0) : Infinity;
  if (game && bodies.some(isSurelyOffsets)) return 'offsets';

  // Some programs count from 1, so a number as large as the side is allowed for.
  const fitting = numbers.filter((number) => number <= side).length;
  const isNumbered = lines.some(({ text }) => /\d\.\s/.test(text));
  const isGrouped = isGroupedInPairs(text, isNumbered) && fitting * 3 > numbers.length * 2;
  const isFlat =
    isBare && fitting === numbers.length && (side >= WIDE || /^\s*\d,\d\s*$/.test(text));
  const hasTimes =
    bodies.length > 1 && bodies.every((body) => /^\s*\d\d?,\d\d?,\d+\s*$/.test(body));
  const { text: first, number } = lines[0]!;
  if (hasTimes && isBare && side >= WIDE) {
    const reason = `${quote(first)} looks like a move of a .psq or .rec file that has lost its first lines`;
    throw new AmbiguityError(number, reason, ['notation']);
  }
  if (numbers.length < 2 || !(isGrouped || isFlat)) return null;
  const reason = `${quote(first)} is ambiguous: the numbers may be x,y pairs, row and column pairs, offsets from the centre or numbered squares`;
  throw new AmbiguityError(number, reason, game ? ['notation'] : ['game', 'notation']);
}

/**
 * A line with each of its pairs of numbers replaced by the name of a square. `isAssumed` says that
 * the user did not name the notation.
 */
export function withPairsNamed(
  { text, number }: Line,
  game: Game,
  notation: PairNotation,
  isAssumed: boolean,
): string {
  if (ODD_NUMBER.test(text)) {
    throw errorAt(number, `${quote(text)} is not pairs of whole numbers, such as 3,-2`);
  }
  const { body, closing } = partsOf(text);
  const { squares } = game;
  const [top, left] =
    notation === 'offsets' ? [squares.length >> 1, (squares[0]?.length ?? 0) >> 1] : [0, 0];
  let first: number | undefined;
  const named = body.replace(/[a-z]+\d*|(?<!\d)-\d+|\d+|[^]/gi, (part) => {
    if (/^[a-z]/i.test(part)) return ` ${part} `;
    if (!/\d/.test(part)) return /\p{L}/u.test(part) ? part : '';
    if (first === undefined) return ((first = Number(part)), '');
    const [x, y] = notation === 'row-col' ? [Number(part), first] : [first, Number(part)];
    const name = squares[top + y]?.[left + x]?.name;
    if (!name) {
      const reason = `cannot play ${first},${part.slice(0, 9)}: it is off the board`;
      if (!isAssumed) throw errorAt(number, reason);
      throw new AmbiguityError(number, `${reason}, if these are offsets from the centre`, [
        'notation',
      ]);
    }
    first = undefined;
    return ` ${name} `;
  });
  if (first !== undefined) throw errorAt(number, `${quote(text)} ends in half a pair of numbers`);
  // The move numbers show whether a line goes on from the one before.
  return `${/^\s*\d+\./.exec(text)?.[0] ?? ''}${named} ${closing}`;
}
