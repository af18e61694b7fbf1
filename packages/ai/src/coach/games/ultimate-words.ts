// The phrases and highlights that Ultimate's harms and merits share.
import type { Position, Seat, UltimateDetails } from '@inarow/engine';
import { BOARD_NAMES, listOf } from '@inarow/engine/internal';
import { highlight, type Highlight } from '../highlight.js';
import { rivalOf } from '../turns.js';
import type { Scene } from '../tutor.js';
import { spelt } from '../words.js';
import {
  boardOf,
  boardsLosingTo,
  freeSquaresOn,
  isFreeMove,
  keyBoards,
  linesUp,
  matters,
  openLines,
  squaresOn,
  squaresSendingTo,
  takingSquares,
  targetOf,
  tookBoard,
} from './ultimate-facts.js';

type Board = Position<UltimateDetails>;
export type Move = Scene<UltimateDetails>;

/** Some words, and what they speak of. */
interface Phrase {
  readonly text: string;
  readonly highlights: Highlight[];
}

const CENTRE = 4;
const MOST_NAMED = 3;
/** A beginner can follow three of a seat's moves. */
const LONGEST_TOLD_LINE = 5;

export const theBoard = (board: number): string => `the ${BOARD_NAMES[board]} board`;

/** A small board is drawn by its free squares, or by its centre if it has none. */
export function drawBoard(position: Board, board: number, role: Highlight['role']): Highlight[] {
  const free = freeSquaresOn(position, board);
  return highlight(
    role,
    free.length > 0 ? free : [squaresOn(position, board)[CENTRE]!],
    theBoard(board),
  );
}

/** `sends X to the top board`, or `gives X a free move`. */
export function saySending({ position, move, name }: Move): string {
  const rival = name(rivalOf(position.turn!));
  return isFreeMove(position.play(move))
    ? `gives ${rival} a free move`
    : `sends ${rival} to ${theBoard(targetOf(position, move))}`;
}

/** The seat to move is bound to a board in which its mark can win nothing. */
export function sayWaste(position: Board, name: Move['name']): string {
  const board = position.details.forcedBoard!;
  const state = position.details.owners[board] ? 'is already won' : 'no longer matters';
  return `makes ${name(position.turn!)} waste a move in ${theBoard(board)}, which ${state}`;
}

/** What the board that the last move won is worth, to follow its name. */
export function stakeOf(next: Board, name: Move['name']): Phrase {
  const [position, board] = [next.previous!, boardOf(next, next.lastMove!)];
  const seat = position.turn!;
  const third = keyBoards(next, seat).find((one) => !keyBoards(position, seat).includes(one));
  if (third !== undefined) {
    const text = `, so that ${theBoard(third)} would complete a line`;
    return { text, highlights: drawBoard(next, third, 'line') };
  }
  const lines = openLines(position, seat, board);
  const text = keyBoards(position, rivalOf(seat)).includes(board)
    ? `, which ${name(rivalOf(seat))} needed for a line`
    : lines > 1
      ? ` (it is on ${spelt(lines)} of ${name(seat)}'s open lines)`
      : '';
  return { text, highlights: [] };
}

/** If the last move threatens a board that decides a line: the squares that this makes unsafe. */
export function poisonOf(next: Board, name: Move['name']): Phrase | undefined {
  const [seat, board] = [next.previous!.turn!, boardOf(next, next.lastMove!)];
  if (next.outcome || !linesUp(next) || !keyBoards(next, seat).includes(board)) return undefined;
  const rival = rivalOf(seat);
  const wins = keyBoards(next, rival).flatMap((key) => takingSquares(next, rival, key));
  const squares = squaresSendingTo(next, board).filter((square) => !wins.includes(square));
  if (squares.length === 0) return undefined;
  const named =
    squares.length > MOST_NAMED
      ? `the ${spelt(squares.length)} squares that lead there`
      : listOf(squares, 'or');
  return {
    text: `threatens ${theBoard(board)} and the game, so ${name(rival)} cannot safely play ${named}`,
    highlights: [
      ...highlight('target', takingSquares(next, seat, board), `a win for ${name(seat)}`),
      ...highlight('unsafe', squares, `sends ${name(seat)} to ${theBoard(board)}`),
    ],
  };
}

/** A learner can see this many of a seat's turns ahead. */
export const NEAR = 2;

/** The first turn in a line at which `loser` has no safe move, and the boards that decide it. */
export function runningOut(scene: Move, loser: Seat): (Phrase & { turns: number }) | undefined {
  const { position, move, line, name } = scene;
  let [at, turns] = [position, 0];
  for (const each of [move, ...line]) {
    at = at.play(each);
    if (at.turn !== loser) continue;
    turns++;
    const boards = boardsLosingTo(at);
    if (!boards) continue;
    const names = listOf(
      boards.map((board) => BOARD_NAMES[board]!),
      'or',
    );
    return {
      turns,
      text:
        turns === 1
          ? `leaves ${name(loser)} no safe move, as each lets ${name(rivalOf(loser))} complete a line with the ${names} board`
          : `the fight for the ${names} board, which decides a line: in best play ${name(loser)} runs out of safe moves in ${turns} turns`,
      highlights: [
        ...boards.flatMap((board) => drawBoard(position.play(move), board, 'target')),
        ...highlight('unsafe', turns > NEAR ? [] : at.legalMoves, `${name(loser)}'s last choices`),
      ],
    };
  }
  return undefined;
}

/** The first board that matters which a seat wins in the expected play, and the moves up to then. */
export function boardAhead(
  { position, move, line }: Move,
  seat: Seat,
): { board: number; line: string[] } | undefined {
  let at = position.play(move);
  for (const [index, each] of line.slice(0, LONGEST_TOLD_LINE).entries()) {
    const [board, next] = [boardOf(at, each), at.play(each)];
    if (at.turn === seat && tookBoard(next) && matters(at, board))
      return { board, line: line.slice(0, index + 1) };
    at = next;
  }
  return undefined;
}
