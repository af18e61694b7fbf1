import type { Position, Seat, UltimateDetails } from '@inarow/engine';
import { BOARD_NAMES, straightLines } from '@inarow/engine/internal';
import { decisiveMoves, handsOverWin, rivalOf } from '../turns.js';
import type { Mistake, Threat } from '../tutor.js';

type Board = Position<UltimateDetails>;

export type UltimatePurpose =
  /** `third` is a board that would then complete the mover's line of boards. */
  | { kind: 'takes'; board: number; third: number | null; presses: true }
  | { kind: 'saves'; board: number }
  /** `risky` other moves let the rival win the `stake` at once. */
  | { kind: 'sends-safely'; stake: 'game' | 'board'; risky: number; slight: true }
  | { kind: 'lines-up'; board: number; presses: true };

export type UltimateFault =
  /** The reply wins `board`, and the `game` at once or by force. */
  | {
      kind: 'gives-board';
      reply: string;
      board: number;
      free: boolean;
      game: 'won' | 'forced' | null;
    }
  | { kind: 'frees'; board: number; full: boolean; slight: boolean }
  /** The last move of `line`, the expected play, wins `board` for the rival. */
  | { kind: 'costs-board'; line: readonly string[]; board: number; slight: true }
  /** The reply threatens to win `board`. */
  | { kind: 'lets-line-up'; reply: string; board: number; slight: true };

/** A beginner can follow three of the rival's moves. */
const LONGEST_TOLD_LINE = 5;

const LINES = straightLines({ width: 3, height: 3 }, 3);
const PLACES = [...BOARD_NAMES.keys()];

/** A small board's squares in reading order. */
const squaresOn = ({ game }: Board, board: number): string[] =>
  PLACES.map((place) => game.rules.moveName(board * 9 + place));

export const boardOf = (position: Board, square: string): number =>
  PLACES.find((board) => squaresOn(position, board).includes(square))!;

/** The free places of a 3x3 grid that would complete a seat's line. */
const completing = (cells: readonly unknown[], seat: Seat): number[] =>
  PLACES.filter(
    (place) =>
      cells[place] === null &&
      LINES.some(
        (line) => line.includes(place) && line.every((at) => at === place || cells[at] === seat),
      ),
  );

/** The squares on which a seat would win a board that nobody has won. */
function takingSquares(position: Board, seat: Seat, board: number): string[] {
  if (position.details.owners[board] !== null) return [];
  const squares = squaresOn(position, board);
  const cells = squares.map((square) => position.at(square));
  return completing(cells, seat).map((place) => squares[place]!);
}

/** The boards that the seat to move can win with this move. */
const boardsOnOffer = (position: Board): number[] =>
  position.details.playableBoards.filter(
    (board) => takingSquares(position, position.turn!, board).length > 0,
  );

/** The mover's chances where it may play now, and the rival's wherever it could be sent. */
export function threats(position: Board): Threat[] {
  const [mover, rival] = [position.turn!, rivalOf(position.turn!)];
  const decisive = completing(position.details.owners, rival);
  const taking = (seat: Seat, boards: readonly number[]): Threat[] =>
    boards.flatMap((board) => {
      const kind = seat === rival && decisive.includes(board) ? 'wins' : 'wins-board';
      return takingSquares(position, seat, board).map((move): Threat => ({ move, seat, kind }));
    });
  const moves = decisiveMoves(position);
  const isSettled = ({ move }: Threat): boolean => moves.some((other) => other.move === move);
  const own = taking(mover, position.details.playableBoards).filter((threat) => !isSettled(threat));
  return [...moves, ...own, ...taking(rival, PLACES)];
}

function safeSending(
  position: Board,
  move: string,
  stake: 'game' | 'board',
): UltimatePurpose | undefined {
  const isRisky = (candidate: string): boolean => {
    const next = position.play(candidate);
    return stake === 'game' ? handsOverWin(next) : boardsOnOffer(next).length > 0;
  };
  const risky = position.legalMoves.filter(isRisky).length;
  return risky === 0 || isRisky(move)
    ? undefined
    : { kind: 'sends-safely', stake, risky, slight: true };
}

export function purposeOf(position: Board, move: string): UltimatePurpose | undefined {
  const seat = position.turn!;
  const next = position.play(move);
  if (next.outcome) return undefined;
  const board = boardOf(position, move);
  if (takingSquares(position, seat, board).includes(move)) {
    const earlier = completing(position.details.owners, seat);
    const third = completing(next.details.owners, seat).find(
      (other) => !earlier.includes(other) && canStillTake(next, seat, other),
    );
    return { kind: 'takes', board, third: third ?? null, presses: true };
  }
  const threatened = takingSquares(position, rivalOf(seat), board);
  if (threatened.length === 1 && threatened[0] === move) return { kind: 'saves', board };
  const avoidsDefeat = safeSending(position, move, 'game');
  if (avoidsDefeat) return avoidsDefeat;
  return linesUp(next)
    ? { kind: 'lines-up', board, presses: true }
    : safeSending(position, move, 'board');
}

/** Whether the last move made its seat's first threat to win its board. */
function linesUp(next: Board): boolean {
  const position = next.previous!;
  const threatens = (at: Board): boolean =>
    takingSquares(at, position.turn!, boardOf(next, next.lastMove!)).length > 0;
  return threatens(next) && !threatens(position);
}

function canStillTake(position: Board, seat: Seat, board: number): boolean {
  const cells = squaresOn(position, board).map((square) => position.at(square));
  return LINES.some((line) => line.every((place) => cells[place] !== rivalOf(seat)));
}

/** The first board that a seat wins in a line, and the moves up to then. */
function firstTaken(
  start: Board,
  line: readonly string[],
  seat: Seat,
): { line: string[]; board: number } | undefined {
  let at = start;
  for (const [index, move] of line.entries()) {
    const board = boardOf(at, move);
    const takes = at.turn === seat && takingSquares(at, seat, board).includes(move);
    if (takes) return { line: line.slice(0, index + 1), board };
    at = at.play(move);
  }
  return undefined;
}

export function faultOf(mistake: Mistake<UltimateDetails>): UltimateFault | undefined {
  const { position, move, refutation, betterLine, after } = mistake;
  const [next, instead] = [position.play(move), position.play(betterLine[0]!)];
  const [reply] = refutation;
  if (next.outcome || reply === undefined) return undefined;
  const [rival, board, replied] = [next.turn!, boardOf(next, reply), next.play(reply)];
  const isLost = after.value === 'loss';
  const target = squaresOn(position, boardOf(position, move)).indexOf(move);
  // A move that points at a closed board sends the rival nowhere, even if only one board is left.
  const free = !next.details.playableBoards.includes(target);
  const taken = firstTaken(next, refutation.slice(0, LONGEST_TOLD_LINE), rival);
  if (taken?.line.length === 1) {
    const game = replied.outcome?.winner === rival ? 'won' : isLost ? 'forced' : null;
    // It is no reason if the better move gives away the same board.
    if (game || !boardsOnOffer(instead).includes(board)) {
      return { kind: 'gives-board', reply, board, free, game };
    }
  }
  if (next.details.playableBoards.length > 1 && instead.details.forcedBoard !== null) {
    const full = squaresOn(next, target).every((square) => next.at(square) !== null);
    return { kind: 'frees', board: target, full, slight: isLost };
  }
  const otherwise = betterLine.slice(1);
  if (
    taken &&
    otherwise.length > taken.line.length &&
    !firstTaken(instead, otherwise.slice(0, LONGEST_TOLD_LINE + 2), rival)
  ) {
    return { kind: 'costs-board', ...taken, slight: true };
  }
  const isCalmer = otherwise.length > 0 && !linesUp(instead.play(otherwise[0]!));
  return linesUp(replied) && isCalmer && !free
    ? { kind: 'lets-line-up', reply, board, slight: true }
    : undefined;
}
