import type { Game } from '@inarow/engine';
import { listOf } from '@inarow/engine/internal';

const NUMBERS = 'no one two three four five six seven eight nine'.split(' ');

export const spelt = (count: number): string => NUMBERS[count] ?? String(count);

/** `in 3 turns`, or nothing if the number is not known. It brings its own leading space. */
export const inTurns = (turns: number | undefined): string =>
  turns === undefined ? '' : ` in ${turns} turn${turns === 1 ? '' : 's'}`;

/** `b2`, `b2 and then TBQD`. */
export const sayTurn = (turn: readonly string[]): string => turn.join(' and then ');

/** `both b2 and c2`, `a1, b2 and c2`. */
export const allOf = (items: readonly string[]): string =>
  `${items.length === 2 ? 'both ' : ''}${listOf(items, 'and')}`;

/** Where some squares of one line lie: `in the top row`, `in column h`, `on the diagonal from...`. */
export function whereIs(line: readonly string[], { squares }: Game): string {
  const [first, last] = [line[0]!, line.at(-1)!];
  if (first[0] === last[0]) return `in column ${first[0]}`;
  const row = Number(first.slice(1));
  if (row !== Number(last.slice(1)))
    return `on the diagonal from ${[first, last].sort().join(' to ')}`;
  if (row === squares.length) return 'in the top row';
  return row === 1 ? 'in the bottom row' : `in row ${row}`;
}
