import type { Position, Seat, UltimateDetails } from '@inarow/engine';
import { BOARD_NAMES, straightLines } from '@inarow/engine/internal';
import { decisiveMoves, handsOverWin, rivalOf } from '../turns.js';
import type { Threat } from '../tutor.js';

type Board = Position<UltimateDetails>;

const LINES = straightLines({ width: 3, height: 3 }, 3);
const PLACES = [...BOARD_NAMES.keys()];

/** A small board's squares in reading order. */
export const squaresOn = ({ game }: Board, board: number): string[] =>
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
export function takingSquares(position: Board, seat: Seat, board: number): string[] {
  if (position.details.owners[board] !== null) return [];
  const squares = squaresOn(position, board);
  const cells = squares.map((square) => position.at(square));
  return completing(cells, seat).map((place) => squares[place]!);
}

/** The boards that the seat to move can win with this move. */
export const boardsOnOffer = (position: Board): number[] =>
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

/** The board that a square sends the next seat to, unless that board is closed. */
export const targetOf = (position: Board, square: string): number =>
  squaresOn(position, boardOf(position, square)).indexOf(square);

export const freeSquaresOn = (position: Board, board: number): string[] =>
  squaresOn(position, board).filter((square) => position.at(square) === null);

/** Whether the last move pointed at a closed board, even if only one board is left to play in. */
export const isFreeMove = (next: Board): boolean =>
  !next.outcome && !next.details.playableBoards.includes(targetOf(next, next.lastMove!));

/** Whether the last move won its small board. */
export const tookBoard = (next: Board): boolean =>
  next.details.owners.some((owner, board) => owner !== next.previous!.details.owners[board]);

/** Whether the last move made its seat's first threat to win its board. */
export function linesUp(next: Board): boolean {
  const position = next.previous!;
  const threatens = (at: Board): boolean =>
    takingSquares(at, position.turn!, boardOf(next, next.lastMove!)).length > 0;
  return threatens(next) && !threatens(position);
}

/** Whether the last move took the only square on which the other seat would win its board. */
export function blocks(next: Board): boolean {
  const [position, move] = [next.previous!, next.lastMove!];
  return takingSquares(position, rivalOf(position.turn!), boardOf(next, move)).join() === move;
}

/** How many of a small board's lines through a square hold none of the other seat's marks. */
export function linesThrough(position: Board, seat: Seat, square: string): number {
  const cells = squaresOn(position, boardOf(position, square)).map((at) => position.at(at));
  return LINES.filter(
    (line) =>
      line.includes(targetOf(position, square)) && line.every((at) => cells[at] !== rivalOf(seat)),
  ).length;
}

function canOwn(position: Board, seat: Seat, board: number): boolean {
  const owner = position.details.owners[board];
  if (owner !== null) return owner === seat;
  const cells = squaresOn(position, board).map((square) => position.at(square));
  return LINES.some((line) => line.every((place) => cells[place] !== rivalOf(seat)));
}

/** How many lines of boards through a board a seat can still make. */
export const openLines = (position: Board, seat: Seat, board: number): number =>
  LINES.filter((line) => line.includes(board) && line.every((at) => canOwn(position, seat, at)))
    .length;

/** The boards that a seat can still win, and that would complete its line. */
export const keyBoards = (position: Board, seat: Seat): number[] =>
  completing(position.details.owners, seat).filter((board) => canOwn(position, seat, board));

/** Whether who wins a board can still change the result. */
export const matters = (position: Board, board: number): boolean =>
  position.details.owners[board] === null &&
  [1, 2].some((seat) =>
    position.game.options.tiebreak === 'boards'
      ? canOwn(position, seat, board)
      : openLines(position, seat, board) > 0,
  );

/** The free squares in other boards that would send a seat to this one. */
export const squaresSendingTo = (position: Board, board: number): string[] =>
  PLACES.filter(
    (other) =>
      other !== board &&
      (position.game.options.won !== 'closed' || position.details.owners[other] === null),
  )
    .map((other) => squaresOn(position, other)[board]!)
    .filter((square) => position.at(square) === null);

/** If every move lets the other seat win at once by winning a board, those boards. */
export function boardsLosingTo(position: Board): number[] | undefined {
  if (position.outcome) return undefined;
  const boards = new Set<number>();
  for (const next of position.legalMoves.map((move) => position.play(move))) {
    if (next.outcome || !handsOverWin(next)) return undefined;
    const board = boardsOnOffer(next).find((one) => keyBoards(next, next.turn!).includes(one));
    if (board === undefined) return undefined;
    boards.add(board);
  }
  return [...boards];
}

/** Whether the last move hands the next seat a free move, or a board that matters. */
export const givesAway = (next: Board): boolean =>
  !next.outcome && (isFreeMove(next) || boardsOnOffer(next).some((board) => matters(next, board)));
