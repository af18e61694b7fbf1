import type { Position, Seat, UltimateDetails } from '@inarow/engine';
import { BOARD_NAMES, listOf } from '@inarow/engine/internal';
import { rivalOf } from '../turns.js';
import type { Scene, Tutor } from '../tutor.js';
import { spelt } from '../words.js';
import { boardOf, isFreeMove, targetOf } from './ultimate-facts.js';
import { harmOf } from './ultimate-harms.js';
import { meritsOf } from './ultimate-merits.js';
import { theBoard } from './ultimate-words.js';

const CENTRE = 4;

/** Names the board to play in, or else the kind of board to send the rival to. */
function sayWhere({ position, move, name }: Scene<UltimateDetails>): string {
  const [rival, target] = [name(rivalOf(position.turn!)), targetOf(position, move)];
  const isAlike = (square: string): boolean => {
    const other = targetOf(position, square);
    return other !== CENTRE && other % 2 === target % 2 && !isFreeMove(position.play(square));
  };
  const alike = position.legalMoves.filter(isAlike);
  const board = boardOf(position, move);
  const there = position.legalMoves.filter((square) => boardOf(position, square) === board);
  if (there.length > 1 && there.length < position.legalMoves.length) {
    return `Use the free move in ${theBoard(board)}.`;
  }
  const isNarrowed = alike.includes(move) && alike.length > 1 && alike.length < there.length;
  if (!isNarrowed) return `Look at the board that each move sends ${rival} to.`;
  return `Send ${rival} to ${target % 2 === 0 ? 'a corner' : 'a side'} board.`;
}

function sayWin(end: Position<UltimateDetails>): string {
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

export const ultimateTutor: Tutor<UltimateDetails> = {
  meritsOf,
  harmOf,
  sayWhere,
  sayWin,
  puzzleKit: () => import('./ultimate-puzzles.js'),
};
