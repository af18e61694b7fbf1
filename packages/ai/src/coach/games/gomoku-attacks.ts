// Reads a line of play at five in a row as a run of fours and threes.
import type { MnkDetails, Position } from '@inarow/engine';
import { rivalOf } from '../turns.js';
import { openedBy } from './mnk-facts.js';
import { isUnstoppable, marksOn, threatRuns, winningSquares } from './mnk-runs.js';
import { trapOf } from './mnk-traps.js';

type Board = Position<MnkDetails>;
type Squares = readonly string[];

/** The threats that one stone makes. */
export interface Threats {
  /** The five squares of each four. */
  readonly fours: readonly Squares[];
  /** The stones of each open three that is not part of such a four. */
  readonly threes: readonly Squares[];
}

/** Threats that each force a reply, and then one stone that is too much to answer. */
export interface Attack {
  /** A first move that is no threat yet. */
  readonly quiet: string | undefined;
  readonly forcing: Squares;
  readonly finish: string;
  /** What the finish makes: `a four and an open three`. */
  readonly blow: string;
  readonly by: 'fours' | 'threes';
  /** The squares of all its threats. */
  readonly squares: Squares;
}

/** The threats of the last move. */
export function threatsBy(next: Board): Threats {
  const fours = threatRuns(next, next.previous!.turn!, 1)
    .map(({ squares }) => squares)
    .filter((squares) => squares.includes(next.lastMove!));
  const isApart = (three: Squares): boolean =>
    !fours.some((four) => three.every((stone) => four.includes(stone)));
  return { fours, threes: openedBy(next).filter(isApart) };
}

export const isThreat = ({ fours, threes }: Threats): boolean => fours.length + threes.length > 0;

const sizeOf = ({ fours, threes }: Threats): number => Math.sign(fours.length) * 2 + threes.length;

/** Whether some threat of a line is smaller, or cannot be played, when it starts from `other`. */
export function isBrokenUp(start: Board, other: Board, line: Squares): boolean {
  let [at, beside] = [start, other];
  for (const move of line) {
    const [isAttackers, tried] = [at.turn === start.turn, beside.tryPlay(move)];
    if (!tried.ok) return isAttackers && beside.at(move) !== null;
    [at, beside] = [at.play(move), tried.value];
    if (at.outcome || beside.outcome) break;
    if (isAttackers && sizeOf(threatsBy(beside)) < sizeOf(threatsBy(at))) return true;
  }
  return false;
}

function blowOf(next: Board, { fours, threes }: Threats): string | undefined {
  const seat = next.previous!.turn!;
  if (fours.length === 0) return threes.length > 1 ? 'two open threes' : undefined;
  if (trapOf(next, seat)) return 'a four that may not be blocked';
  const runs = threatRuns(next, seat, 1);
  if (isUnstoppable(runs)) {
    const isOneFour = new Set(runs.map((run) => marksOn(run).join())).size === 1;
    return isOneFour ? 'an open four' : 'two fours';
  }
  return threes.length > 0 ? 'a four and an open three' : undefined;
}

/** The attack with which the seat to move wins in a line, if it wins by threats alone. */
export function attackIn(start: Board, line: Squares): Attack | undefined {
  const [forcing, squares]: [string[], string[]] = [[], []];
  const seat = start.turn!;
  let [at, hasOnlyFours] = [start, true];
  let quiet: string | undefined;
  for (const [index, move] of line.entries()) {
    const before = at;
    at = at.play(move);
    if (at.outcome) break;
    if (before.turn !== seat) continue;
    const threats = threatsBy(at);
    const blow = blowOf(at, threats);
    hasOnlyFours &&= threats.fours.length > 0;
    squares.push(...threats.fours.flat(), ...threats.threes.flat());
    // A block that makes a four of its own takes the force out of the blow.
    const reply = line[index + 1];
    const replied = reply === undefined ? undefined : at.play(reply);
    const isParried =
      replied !== undefined &&
      winningSquares(replied, rivalOf(seat)).length > 0 &&
      winningSquares(replied, seat).length === 0;
    if (blow && !isParried) {
      const by = hasOnlyFours ? 'fours' : 'threes';
      return { quiet, forcing, finish: move, blow, by, squares };
    }
    if (isThreat(threats)) forcing.push(move);
    else if (index === 0) quiet = move;
    else if (winningSquares(before, rivalOf(seat)).length === 0) break;
  }
  return undefined;
}
