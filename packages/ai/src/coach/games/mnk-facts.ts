import type { MnkDetails, Position, Seat } from '@inarow/engine';
import { openingStepOf } from '@inarow/engine/internal';
import type { Scene } from '../tutor.js';
import {
  forksOf,
  isSpoiltBy,
  isUnstoppable,
  linesOpenAt,
  marksOn,
  runsOf,
  threatRuns,
  winningSquares,
  type Fork,
} from './mnk-runs.js';
import {
  isSwapping,
  swapFaultOf,
  swapPurposeOf,
  type SwapFault,
  type SwapPurpose,
} from './mnk-swap.js';
import { trapAhead, trapOf, type Trap } from './mnk-traps.js';

type Board = Position<MnkDetails>;
type Squares = readonly string[];

export type MnkPurpose =
  | SwapPurpose
  | { kind: 'blocks'; seat: Seat; run: Squares }
  | { kind: 'forks'; wins: Squares; presses: true }
  | { kind: 'stops-fork'; seat: Seat; fork: Fork }
  | { kind: 'traps'; trap: Trap; presses: true }
  | { kind: 'stops-trap'; seat: Seat; trap: Trap }
  /** The move does not block, because no legal move does. */
  | { kind: 'trapped'; seat: Seat; trap: Trap; slight: true }
  /** `open` has the marks of each open line that the move makes. */
  | { kind: 'threatens'; square: string; open: readonly Squares[]; presses: true }
  | { kind: 'opens'; open: readonly Squares[]; presses: true }
  | { kind: 'builds' | 'spoils'; seat: Seat; run: Squares; marks: number; slight: boolean };

export type MnkFault =
  | SwapFault
  | { kind: 'unblocked'; seat: Seat; square: string; run: Squares }
  | { kind: 'fork-left'; seat: Seat; fork: Fork; wins: Squares }
  | { kind: 'fork-forced'; seat: Seat; line: Squares; wins: Squares }
  | { kind: 'trap-forced'; seat: Seat; line: Squares; trap: Trap }
  | { kind: 'open-allowed'; seat: Seat; reply: string; open: readonly Squares[] }
  /** Each of the seat's moves in `line` threatens to win, or makes an open line. */
  | { kind: 'attack'; seat: Seat; line: Squares; slight: boolean }
  /** The better move is also the next seat's best. */
  | { kind: 'square-left'; seat: Seat; reply: string; slight: true }
  /** No line that can still be won passes through both the move and another mark. */
  | { kind: 'idle'; slight: true }
  /** The lines that the mover could still complete through the move, and through the better one. */
  | { kind: 'cramped'; lines: number; betterLines: number; slight: true };

/** A beginner can follow two forcing moves and the fork. */
const LONGEST_TOLD_LINE = 5;

/** The other seats, in the order in which they move. */
const rivalsIn = ({ game: { seats }, turn }: Board): Seat[] =>
  Array.from({ length: seats - 1 }, (_, wait) => ((turn! + wait) % seats) + 1);

/** The marks of each open line that the last move made, unless the next seat wins first. */
export function openedBy(next: Board): Squares[] {
  if (next.outcome || winningSquares(next, next.turn!).length > 0) return [];
  const lines = forksOf(next, next.previous!.turn!).flatMap(({ open }) =>
    open?.includes(next.lastMove!) ? [open] : [],
  );
  // Two that share a second mark lie along one line.
  const isAlong = (a: Squares) => (b: Squares) => a.filter((mark) => b.includes(mark)).length > 1;
  return lines.filter((line, at) => lines.findIndex(isAlong(line)) === at);
}

/** The fullest run through the move's square: the mover's own, unless another's is fuller. */
function runThrough(position: Board, move: string): MnkPurpose | undefined {
  const found = [position.turn!, ...rivalsIn(position)].flatMap((seat) => {
    const run = runsOf(position, seat, Infinity).find(({ empty }) => empty.includes(move));
    return run ? [{ seat, run: run.squares, marks: marksOn(run).length }] : [];
  });
  const [fullest] = found.sort((a, b) => b.marks - a.marks);
  if (!fullest) return undefined;
  const kind = fullest.seat === position.turn ? 'builds' : 'spoils';
  return { kind, ...fullest, slight: fullest.marks < 2 };
}

export function purposeOf(position: Board, move: string): MnkPurpose | undefined {
  const next = position.play(move);
  if (next.outcome) return undefined;
  if (isSwapping(position)) return swapPurposeOf(move);
  // Threats count on squares that the opening rule may still bar.
  if (openingStepOf(position)) return runThrough(position, move);
  for (const seat of rivalsIn(position)) {
    const run = threatRuns(position, seat, 1).find((threat) => isSpoiltBy(threat, move));
    if (run) return { kind: 'blocks', seat, run: run.squares };
    const trap = trapOf(position, seat);
    if (trap) return { kind: 'trapped', seat, trap, slight: true };
  }
  // Whatever else the move prepares comes too late if the next seat wins first.
  if (winningSquares(next, next.turn!).length > 0) return undefined;
  const threats = threatRuns(next, position.turn!, 1).filter(({ squares }) =>
    squares.includes(move),
  );
  const wins = [...new Set(threats.flatMap(({ empty }) => empty))];
  if (isUnstoppable(threats)) return { kind: 'forks', wins, presses: true };
  const sprung = trapOf(next, position.turn!);
  if (sprung) return { kind: 'traps', trap: sprung, presses: true };
  for (const seat of rivalsIn(position)) {
    const [fork] = forksOf(position, seat);
    const isStopped = fork && forksOf(next, seat).length + winningSquares(next, seat).length === 0;
    if (isStopped) return { kind: 'stops-fork', seat, fork };
    const trap = trapAhead(position, seat);
    if (trap && !trapAhead(next, seat)) return { kind: 'stops-trap', seat, trap };
  }
  const open = openedBy(next);
  if (wins[0]) {
    const isApart = (line: Squares): boolean =>
      !line.every((at) => threats[0]!.squares.includes(at));
    return { kind: 'threatens', square: wins[0], open: open.filter(isApart), presses: true };
  }
  return open.length > 0 ? { kind: 'opens', open, presses: true } : runThrough(position, move);
}

/** Follows a proven loss to the move that leaves the winner a threat that cannot be blocked. */
function forkAhead(next: Board, refutation: Squares): MnkFault | undefined {
  const seat = next.turn!;
  let at = next;
  for (const [index, move] of refutation.slice(0, LONGEST_TOLD_LINE).entries()) {
    const before = at;
    at = at.play(move);
    if (before.turn !== seat || at.outcome) continue;
    const line = refutation.slice(0, index + 1);
    if (!isUnstoppable(threatRuns(at, seat, 1))) {
      const trap = trapOf(at, seat);
      if (trap) return { kind: 'trap-forced', seat, line, trap };
      continue;
    }
    const wins = winningSquares(at, seat);
    const fork = index === 0 && forksOf(before, seat).find(({ square }) => square === move);
    if (fork) return { kind: 'fork-left', seat, fork, wins };
    return { kind: 'fork-forced', seat, line, wins };
  }
  return undefined;
}

/** The start of a line in which the seat to move keeps threatening, if it does so more than once. */
function attackIn(start: Board, line: Squares): Squares | undefined {
  let [at, length] = [start, 0];
  for (const [index, move] of line.slice(0, LONGEST_TOLD_LINE).entries()) {
    at = at.play(move);
    if (at.outcome || at.previous!.turn !== start.turn) continue;
    if (winningSquares(at, start.turn!).length + openedBy(at).length === 0) break;
    length = index + 1;
  }
  return length > 1 ? line.slice(0, length) : undefined;
}

export function faultOf(
  played: Scene<MnkDetails>,
  instead: Scene<MnkDetails>,
): MnkFault | undefined {
  const { position, move, line: refutation, value, isHopeless } = played;
  const better = instead.move;
  const next = position.play(move);
  if (next.outcome) return undefined;
  if (isSwapping(position)) return swapFaultOf(move, better);
  if (openingStepOf(next)) return undefined;
  for (const seat of rivalsIn(position)) {
    // A threat by a later seat may be another's to block, unless blocking was the better move.
    const isUrgent = (square: string): boolean => seat === next.turn || square === better;
    const run = threatRuns(next, seat, 1).find(({ empty }) => isUrgent(empty[0]!));
    if (run) return { kind: 'unblocked', seat, square: run.empty[0]!, run: run.squares };
  }
  const [seat, reply] = [next.turn!, refutation[0]];
  if (value === 'loss') {
    // Of two open lines at once a beginner learns more than of the moves that follow from them.
    const isDouble = reply !== undefined && openedBy(next.play(reply)).length > 1;
    const fork = position.game.seats === 2 ? forkAhead(next, refutation) : undefined;
    return isDouble && fork?.kind === 'fork-forced' ? undefined : fork;
  }
  if (reply !== undefined) {
    const open = openedBy(next.play(reply));
    const anyway = position.play(better).tryPlay(reply);
    const isNew = open.length > (anyway.ok ? openedBy(anyway.value).length : 0);
    if (isNew) return { kind: 'open-allowed', seat, reply, open };
  }
  const line = attackIn(next, refutation);
  if (line && (isHopeless || !attackIn(position.play(better), instead.line))) {
    return { kind: 'attack', seat, line, slight: !isHopeless };
  }
  if (!runThrough(position, move) && runThrough(position, better))
    return { kind: 'idle', slight: true };
  const [lines, betterLines] = [linesOpenAt(position, move), linesOpenAt(position, better)];
  if (lines > 0 && lines * 2 <= betterLines)
    return { kind: 'cramped', lines, betterLines, slight: true };
  return reply === better ? { kind: 'square-left', seat, reply, slight: true } : undefined;
}
