import type { MnkDetails, Position, Seat } from '@inarow/engine';
import { listOf } from '@inarow/engine/internal';
import { seatsOf } from '../../search/kernel.js';
import type { Mistake, PurposeWords, Scene, Tutor } from '../tutor.js';
import { allOf, spelt, whereIs } from '../words.js';
import { forksOf, marksOn, runsOf, winningSquares, type Fork } from './mnk-runs.js';

type Board = Position<MnkDetails>;
type Squares = readonly string[];

export type MnkPurpose =
  | { kind: 'blocks'; seat: Seat; run: Squares }
  | { kind: 'forks'; wins: Squares }
  | { kind: 'stops-fork'; seat: Seat; fork: Fork }
  | { kind: 'threatens'; square: string; run: Squares }
  | { kind: 'opens'; marks: Squares }
  | { kind: 'builds' | 'spoils'; seat: Seat; run: Squares; marks: number; slight: true };

export type MnkFault =
  | { kind: 'unblocked'; seat: Seat; square: string; run: Squares }
  | { kind: 'fork-left'; seat: Seat; fork: Fork; wins: Squares }
  | { kind: 'fork-forced'; seat: Seat; line: Squares; wins: Squares }
  | { kind: 'open-allowed'; seat: Seat; reply: string; marks: Squares };

const LONGEST_TOLD_LINE = 7;

/** The other seats, in the order in which they move. */
const rivalsIn = ({ game: { seats }, turn }: Board): Seat[] =>
  Array.from({ length: seats - 1 }, (_, wait) => ((turn! + wait) % seats) + 1);

/** The open line that the last move made for its seat. */
const openedBy = (next: Board): Squares | undefined =>
  forksOf(next, next.previous!.turn!).find(({ open }) => open?.includes(next.lastMove!))?.open ??
  undefined;

/** The fullest run through the move's square: the mover's own, unless another's is fuller. */
function runThrough(position: Board, move: string): MnkPurpose | undefined {
  const found = [position.turn!, ...rivalsIn(position)].flatMap((seat) => {
    const run = runsOf(position, seat, Infinity).find(({ empty }) => empty.includes(move));
    return run ? [{ seat, run: run.squares, marks: marksOn(run).length }] : [];
  });
  const [fullest] = found.sort((a, b) => b.marks - a.marks);
  if (!fullest) return undefined;
  return { kind: fullest.seat === position.turn ? 'builds' : 'spoils', ...fullest, slight: true };
}

function purposeOf(position: Board, move: string): MnkPurpose | undefined {
  const next = position.play(move);
  for (const seat of rivalsIn(position)) {
    const run = runsOf(position, seat, 1).find(({ empty }) => empty[0] === move);
    if (run) return { kind: 'blocks', seat, run: run.squares };
  }
  const threats = runsOf(next, position.turn!, 1).filter(({ squares }) => squares.includes(move));
  const wins = [...new Set(threats.flatMap(({ empty }) => empty))];
  if (wins.length > 1) return { kind: 'forks', wins };
  for (const seat of rivalsIn(position)) {
    const [fork] = forksOf(position, seat);
    if (fork && forksOf(next, seat).length === 0) return { kind: 'stops-fork', seat, fork };
  }
  if (threats[0]) return { kind: 'threatens', square: wins[0]!, run: threats[0].squares };
  const marks = openedBy(next);
  return marks ? { kind: 'opens', marks } : runThrough(position, move);
}

/** Follows a proven loss to the move that leaves the winner two ways to finish. */
function forkAhead(next: Board, refutation: Squares): MnkFault | undefined {
  const seat = next.turn!;
  let at = next;
  for (const [index, move] of refutation.slice(0, LONGEST_TOLD_LINE).entries()) {
    const before = at;
    at = at.play(move);
    const wins = before.turn === seat && !at.outcome ? winningSquares(at, seat) : [];
    if (wins.length < 2) continue;
    const fork = index === 0 && forksOf(before, seat).find(({ square }) => square === move);
    if (fork) return { kind: 'fork-left', seat, fork, wins };
    return { kind: 'fork-forced', seat, line: refutation.slice(0, index + 1), wins };
  }
  return undefined;
}

function faultOf(mistake: Mistake<MnkDetails>): MnkFault | undefined {
  const { position, move, refutation, betterLine, after } = mistake;
  const [next, instead] = [position.play(move), position.play(betterLine[0]!)];
  if (next.outcome) return undefined;
  for (const seat of rivalsIn(position)) {
    // A threat by a later seat may be another's to block, unless blocking was the better move.
    const isUrgent = (square: string): boolean => seat === next.turn || square === betterLine[0];
    const run = runsOf(next, seat, 1).find(({ empty }) => isUrgent(empty[0]!));
    if (run) return { kind: 'unblocked', seat, square: run.empty[0]!, run: run.squares };
  }
  if (after.value === 'loss') {
    return position.game.seats === 2 ? forkAhead(next, refutation) : undefined;
  }
  const [reply] = refutation;
  const marks = reply && openedBy(next.play(reply));
  if (!marks) return undefined;
  const anyway = instead.tryPlay(reply);
  if (anyway.ok && openedBy(anyway.value)) return undefined;
  return { kind: 'open-allowed', seat: next.turn!, reply, marks };
}

const openLine = (marks: Squares, { game }: Board): string =>
  `open ${spelt(marks.length)} ${whereIs(marks, game)}`;

function sayPurpose(purpose: MnkPurpose, { position, name }: Scene<MnkDetails>): PurposeWords {
  const mover = name(position.turn!);
  const where = 'run' in purpose ? whereIs(purpose.run, position.game) : '';
  const owner = 'seat' in purpose ? name(purpose.seat) : mover;
  switch (purpose.kind) {
    case 'blocks':
      return {
        idea: `${owner} threatens to win ${where}.`,
        deed: `blocks ${owner}'s line ${where}`,
      };
    case 'forks':
      return {
        idea: `${mover} can make a fork: one move that threatens to win in two places.`,
        deed: `threatens to win at ${allOf(purpose.wins)}`,
      };
    case 'stops-fork': {
      const { open, square } = purpose.fork;
      return open
        ? {
            idea: `${owner} has an ${openLine(open, position)}: one more mark there threatens to win at both ends.`,
            deed: `stops ${owner}'s ${openLine(open, position)}`,
          }
        : {
            idea: `${owner} is ready to fork: to threaten to win in two places with one move.`,
            deed: `stops ${owner} from making two threats at once with ${square}`,
          };
    }
    case 'threatens':
      return {
        idea: `${mover} can make a threat ${where} that has to be answered.`,
        deed: `threatens to win at ${purpose.square}`,
      };
    case 'opens':
      return {
        idea: `${mover} can make an open ${spelt(purpose.marks.length)}: a line with room to grow at both ends.`,
        deed: `makes an ${openLine(purpose.marks, position)}`,
      };
    default: {
      const marks = `${owner}'s ${purpose.marks === 1 ? 'mark' : `${spelt(purpose.marks)} marks`}`;
      return purpose.kind === 'builds'
        ? { idea: `Build on ${marks} ${where}.`, deed: `builds on ${marks} ${where}` }
        : { idea: `Get in the way of ${marks} ${where}.`, deed: `hems in ${marks} ${where}` };
    }
  }
}

function sayFault(fault: MnkFault, { position, move, name }: Scene<MnkDetails>): string {
  const rival = name(fault.seat);
  switch (fault.kind) {
    case 'unblocked':
      return `${move} leaves ${rival}'s line ${whereIs(fault.run, position.game)} unblocked, so ${rival} can win at ${fault.square}.`;
    case 'fork-left': {
      const { open, square } = fault.fork;
      const threat = `${square} threatens to win at ${allOf(fault.wins)}, and only one can be blocked`;
      return open
        ? `${move} does not stop ${rival}'s ${openLine(open, position)}: ${threat}.`
        : `${move} allows a fork: ${rival}'s ${threat}.`;
    }
    case 'fork-forced':
      return `${move} lets ${rival} force a fork: after ${fault.line.join(' ')}, ${rival} threatens to win at ${allOf(fault.wins)}.`;
    case 'open-allowed':
      return `${move} lets ${rival} play ${fault.reply}, which makes an ${openLine(fault.marks, position)}.`;
  }
}

export const mnkTutor: Tutor<MnkDetails, MnkPurpose, MnkFault> = {
  hasMarks: true,
  threats: (position) =>
    seatsOf(position.game.rules).flatMap((seat) =>
      winningSquares(position, seat).map((move) => ({ move, seat, kind: 'wins' as const })),
    ),
  purposeOf,
  faultOf,
  sayPurpose,
  sayFault,
  sayWin: ({ winningLines, game }) =>
    listOf(
      winningLines.map((line) => `${spelt(line.length)} ${whereIs(line, game)}`),
      'and',
    ),
  puzzleKit: () => import('./mnk-puzzles.js'),
};
