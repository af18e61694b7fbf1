import type { Square, UltimateDetails } from '@inarow/engine';
import { BOARD_NAMES, listOf } from '@inarow/engine/internal';
import { plural } from '../grammar.js';
import type { Guide } from './guide.js';

/** The small board that a square lies in, from 0 at the top left. */
export const smallBoardOf = ({ row, column }: Pick<Square, 'row' | 'column'>): number =>
  3 * Math.floor(row / 3) + Math.floor(column / 3);

export const ultimateGuide: Guide<UltimateDetails> = {
  options: [
    {
      name: 'won',
      label: 'A won board',
      choices: [
        {
          value: 'open',
          label: 'stays open',
          inForce: 'A won board stays open',
          explanation:
            'It can be played in until it is full. The first player has a forced win, and Max knows it.',
        },
        {
          value: 'closed',
          label: 'closes',
          inForce: 'A won board closes',
          explanation: 'Whoever is sent to it may play anywhere. This is the fair fight.',
        },
      ],
    },
    {
      name: 'tiebreak',
      label: 'With no line',
      choices: [
        { value: 'none', label: 'it is a draw', explanation: 'Only three boards in a row win.' },
        {
          value: 'boards',
          label: 'most boards wins',
          inForce: 'With no line most boards wins',
          explanation: 'When no move is left, the player who has won more boards wins.',
        },
      ],
    },
  ],
  title: () => 'Ultimate',
  goal: () => '3 boards in a row',
  task: ({ details: { forcedBoard } }) =>
    `to move in ${forcedBoard === null ? 'any open' : `the ${BOARD_NAMES[forcedBoard]}`} board`,
  moveText({ lastMove, details, previous }) {
    const won = details.owners.findIndex((seat, board) => seat !== previous!.details.owners[board]);
    return `plays ${lastMove}${won < 0 ? '' : ` and takes the ${BOARD_NAMES[won]} board`}`;
  },
  win({ winningLines, details, outcome, game }) {
    const [line] = winningLines;
    if (line) {
      const squares = game.squares.flat();
      const boards = line.map((centre) =>
        smallBoardOf(squares.find(({ name }) => name === centre)!),
      );
      const names = boards.map((board) => BOARD_NAMES[board]!);
      return `Three boards in a row: ${listOf(names, 'and')}.`;
    }
    const owned = details.owners.filter((seat) => seat !== null);
    const winners = owned.filter((seat) => seat === outcome!.winner).length;
    return `No line, but ${plural(winners, 'board')} to ${owned.length - winners}.`;
  },
};
