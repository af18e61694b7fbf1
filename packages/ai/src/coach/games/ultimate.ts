import type { Position, Seat, UltimateDetails } from '@inarow/engine';
import { BOARD_NAMES, listOf, straightLines } from '@inarow/engine/internal';
import { decisiveMoves, rivalOf, winningTurn } from '../turns.js';
import type { Mistake, PurposeWords, Scene, Threat, Tutor } from '../tutor.js';
import { spelt } from '../words.js';

type Board = Position<UltimateDetails>;

export type UltimatePurpose =
  /** `third` is a board that would then complete the mover's line of boards. */
  | { kind: 'takes'; board: number; third: number | null }
  | { kind: 'saves'; board: number }
  /** `risky` other moves let the rival win the `stake` at once. */
  | { kind: 'sends-safely'; stake: 'game' | 'board'; risky: number; slight: true }
  | { kind: 'lines-up'; board: number; slight: true };

export type UltimateFault =
  /** The reply wins `board`, and with it perhaps the game. */
  | { kind: 'gives-board'; reply: string; board: number; free: boolean; wins: boolean }
  | { kind: 'frees'; board: number; full: boolean };

const LINES = straightLines({ width: 3, height: 3 }, 3);
const PLACES = [...BOARD_NAMES.keys()];

const theBoard = (board: number): string => `the ${BOARD_NAMES[board]} board`;

/** A small board's squares in reading order. */
const squaresOn = ({ game }: Board, board: number): string[] =>
  PLACES.map((place) => game.rules.moveName(board * 9 + place));

const boardOf = (position: Board, square: string): number =>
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

function threats(position: Board): Threat[] {
  const squares = [1, 2].flatMap((seat) => {
    const decisive = completing(position.details.owners, seat);
    return PLACES.flatMap((board) => {
      const kind = decisive.includes(board) ? 'wins' : 'wins-board';
      return takingSquares(position, seat, board).map((move): Threat => ({ move, seat, kind }));
    });
  });
  return [...decisiveMoves(position).filter(({ kind }) => kind === 'loses'), ...squares];
}

function safeSending(
  position: Board,
  move: string,
  stake: 'game' | 'board',
): UltimatePurpose | undefined {
  const isRisky = (candidate: string): boolean => {
    const next = position.play(candidate);
    return (stake === 'game' ? winningTurn(next) : boardsOnOffer(next)).length > 0;
  };
  const risky = position.legalMoves.filter(isRisky).length;
  return risky === 0 || isRisky(move)
    ? undefined
    : { kind: 'sends-safely', stake, risky, slight: true };
}

function purposeOf(position: Board, move: string): UltimatePurpose | undefined {
  const seat = position.turn!;
  const next = position.play(move);
  const board = boardOf(position, move);
  if (takingSquares(position, seat, board).includes(move)) {
    const earlier = completing(position.details.owners, seat);
    const third = completing(next.details.owners, seat).find(
      (other) => !earlier.includes(other) && canStillTake(next, seat, other),
    );
    return { kind: 'takes', board, third: third ?? null };
  }
  const threatened = takingSquares(position, rivalOf(seat), board);
  if (threatened.length === 1 && threatened[0] === move) return { kind: 'saves', board };
  const linesUp =
    takingSquares(next, seat, board).length > takingSquares(position, seat, board).length;
  return (
    safeSending(position, move, 'game') ??
    safeSending(position, move, 'board') ??
    (linesUp ? { kind: 'lines-up', board, slight: true } : undefined)
  );
}

function canStillTake(position: Board, seat: Seat, board: number): boolean {
  const cells = squaresOn(position, board).map((square) => position.at(square));
  return LINES.some((line) => line.every((place) => cells[place] !== rivalOf(seat)));
}

function faultOf(mistake: Mistake<UltimateDetails>): UltimateFault | undefined {
  const { position, move, refutation, betterLine } = mistake;
  const [next, instead] = [position.play(move), position.play(betterLine[0]!)];
  const [reply] = refutation;
  if (next.outcome || reply === undefined) return undefined;
  const free = next.details.playableBoards.length > 1;
  const board = boardOf(next, reply);
  if (takingSquares(next, next.turn!, board).includes(reply)) {
    const wins = next.play(reply).outcome?.winner === next.turn;
    // It is no reason if the better move gives away the same board.
    if (wins || !boardsOnOffer(instead).includes(board)) {
      return { kind: 'gives-board', reply, board, free, wins };
    }
  }
  if (!free || instead.details.forcedBoard === null) return undefined;
  const target = squaresOn(position, boardOf(position, move)).indexOf(move);
  const full = squaresOn(next, target).every((square) => next.at(square) !== null);
  return { kind: 'frees', board: target, full };
}

function sayPurpose(
  purpose: UltimatePurpose,
  { position, name }: Scene<UltimateDetails>,
): PurposeWords {
  const [mover, rival] = [name(position.turn!), name(rivalOf(position.turn!))];
  if (purpose.kind === 'sends-safely') {
    const prize = purpose.stake === 'game' ? 'the game' : 'a board';
    const moves = `${purpose.risky} of the ${position.legalMoves.length} moves`;
    return {
      idea: `Mind where you send ${rival}: ${moves} would let ${rival} win ${prize} at once.`,
      deed: `sends ${rival} where no move wins ${prize}`,
    };
  }
  const board = theBoard(purpose.board);
  switch (purpose.kind) {
    case 'takes': {
      const { third } = purpose;
      const prospect = third === null ? '' : `, and then ${theBoard(third)} would win the game`;
      return { idea: `${mover} can win ${board}.`, deed: `wins ${board}${prospect}` };
    }
    case 'saves':
      return {
        idea: `${rival} threatens to win ${board}.`,
        deed: `blocks ${rival}'s line in ${board}`,
      };
    case 'lines-up':
      return {
        idea: `${mover} can line up two marks in ${board}.`,
        deed: `threatens to win ${board}`,
      };
  }
}

function sayFault(fault: UltimateFault, { position, move, name }: Scene<UltimateDetails>): string {
  const rival = name(rivalOf(position.turn!));
  const board = theBoard(fault.board);
  if (fault.kind === 'frees') {
    const state = fault.full ? 'full' : 'already won';
    return `${move} sends ${rival} to ${board}, which is ${state}, so ${rival} may play in any open board.`;
  }
  const more = fault.wins ? ', and with it the game' : '';
  return fault.free
    ? `${move} gives ${rival} a free move, and ${fault.reply} wins ${board}${more}.`
    : `${move} sends ${rival} to ${board}, where ${fault.reply} wins it${more}.`;
}

function sayWin(end: Board): string {
  const { owners } = end.details;
  const [line] = end.winningLines;
  if (line)
    return `the ${listOf(
      line.map((centre) => BOARD_NAMES[boardOf(end, centre)]!),
      'and',
    )} boards`;
  const count = (seat: Seat): string => spelt(owners.filter((owner) => owner === seat).length);
  return `more boards, ${count(end.outcome!.winner!)} to ${count(rivalOf(end.outcome!.winner!))}`;
}

export const ultimateTutor: Tutor<UltimateDetails, UltimatePurpose, UltimateFault> = {
  hasMarks: true,
  threats,
  purposeOf,
  faultOf,
  sayPurpose,
  sayFault,
  sayWin,
};
