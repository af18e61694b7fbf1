import type { Position, Seat, UltimateDetails } from '@inarow/engine';
import { BOARD_NAMES, listOf } from '@inarow/engine/internal';
import { rivalOf } from '../turns.js';
import type { PurposeWords, Scene, Tutor } from '../tutor.js';
import { spelt } from '../words.js';
import {
  boardOf,
  faultOf,
  purposeOf,
  threats,
  type UltimateFault,
  type UltimatePurpose,
} from './ultimate-facts.js';

const theBoard = (board: number): string => `the ${BOARD_NAMES[board]} board`;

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
      effect: `sends ${rival} where no move wins ${prize}`,
    };
  }
  const board = theBoard(purpose.board);
  switch (purpose.kind) {
    case 'takes': {
      const { third } = purpose;
      const prospect = third === null ? '' : `, so that ${theBoard(third)} would complete a line`;
      return { idea: `${mover} can win ${board}.`, effect: `wins ${board}${prospect}` };
    }
    case 'saves':
      return {
        idea: `${rival} threatens to win ${board}.`,
        effect: `blocks ${rival}'s line in ${board}`,
      };
    case 'lines-up':
      return {
        idea: `${mover} can line up two marks in ${board}.`,
        effect: `threatens to win ${board}`,
      };
  }
}

function sayFault(fault: UltimateFault, { position, move, name }: Scene<UltimateDetails>): string {
  const rival = name(rivalOf(position.turn!));
  const board = theBoard(fault.board);
  const sends = `${move} sends ${rival} to ${board}`;
  switch (fault.kind) {
    case 'gives-board': {
      const { reply, free, game } = fault;
      const more = game ? { won: ', and with it the game', forced: ' and forces a win' }[game] : '';
      return free
        ? `${move} gives ${rival} a free move, and ${reply} wins ${board}${more}`
        : `${sends}, where ${reply} wins it${more}`;
    }
    case 'frees':
      return `${sends}, which is ${fault.full ? 'full' : 'already won'}, so ${rival} may play in any open board`;
    case 'costs-board':
      return `${move} lets ${rival} win ${board} in the expected play, ${fault.line.join(' ')}`;
    case 'lets-line-up':
      return `${sends}, where ${fault.reply} makes two in a line and threatens to win it`;
  }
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

export const ultimateTutor: Tutor<UltimateDetails, UltimatePurpose, UltimateFault> = {
  hasMarks: true,
  threats,
  purposeOf,
  faultOf,
  sayPurpose,
  sayFault,
  sayWin,
  puzzleKit: () => import('./ultimate-puzzles.js'),
};
