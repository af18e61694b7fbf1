/** The manager's side of `SWAP2BOARD`, which has one answer for all the moves of a turn. */
import type { Position } from '@inarow/engine';
import { openingOf, openingStepOf, quote, stonesOf } from '@inarow/engine/internal';
import { briefly } from '../briefly.js';
import { readNumbers, requireSquare, toGomocup } from '../squares.js';
import { QuirkFound, type Link } from './protocol.js';

const POINT = /-?\d+\s*,\s*-?\d+/g;

/** For each number of stones sent: the moves that go before an answer of so many points. */
const ANSWERS: Readonly<Record<number, { due: string; before: Record<number, string[]> }>> = {
  0: { due: 'three points', before: { 3: [] } },
  3: { due: 'SWAP, one point or two', before: { 0: ['black'], 1: ['white'], 2: ['more'] } },
  5: { due: 'SWAP or one point', before: { 0: ['black'], 1: ['white'] } },
};

/** Whether a position is one of the three that `SWAP2BOARD` can ask about. */
export const isSwap2Turn = (position: Position): boolean =>
  openingOf(position.game) === 'swap2' &&
  (position.moves.length === 0 || openingStepOf(position) === 'choose');

export function swap2Request({ game, quirks }: Link, position: Position): string[] {
  // The brain is White unless it swaps.
  const owner = (index: number): string =>
    quirks.has('swap2-with-owners') ? `,${2 - (index % 2)}` : '';
  const stones = stonesOf(position).map((stone, index) => toGomocup(game, stone) + owner(index));
  return ['SWAP2BOARD', ...stones, 'DONE'];
}

/** The command is optional, so a brain may turn it down. Rapfi does until the stones have owners. */
function requireNoQuirk({ quirks }: Link, stones: number, line: string): void {
  if (!/^(ERROR|UNKNOWN)\b/i.test(line)) return;
  const mayWantOwners = /^ERROR/i.test(line) && stones > 0 && !quirks.has('swap2-with-owners');
  const answer = `answered SWAP2BOARD with ${briefly(line)}`;
  throw new QuirkFound(mayWantOwners ? 'swap2-with-owners' : 'no-swap2', answer);
}

/** The moves that a line stands for, or undefined if it is no answer. */
export function readSwap2Answer(link: Link, asked: Position, line: string): string[] | undefined {
  const stones = stonesOf(asked).length;
  requireNoQuirk(link, stones, line);
  const points = line.match(POINT) ?? [];
  const rest = line.replace(POINT, '').trim().toUpperCase();
  if (rest !== (points.length > 0 ? '' : 'SWAP')) return undefined;

  const { due, before } = ANSWERS[stones]!;
  const choice = before[points.length];
  if (!choice) {
    throw new Error(
      `illegal move: SWAP2BOARD with ${stones} stones takes ${due}, not ${quote(line)}`,
    );
  }
  const squares = points.map((point) => {
    const [x, y] = readNumbers(point, 2)!;
    return requireSquare(link.game, x!, y!, point);
  });
  return [...choice, ...squares];
}
