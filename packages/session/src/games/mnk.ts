import type { MnkDetails } from '@inarow/engine';
import { listOf } from '@inarow/engine/internal';
import { capitalised, fromTo, inWords, type Guide } from './guide.js';

const KNOWN_BOARDS = new Map([
  ['3x3,3', 'Tic-tac-toe'],
  ['15x15,5', 'Gomoku'],
]);

export const mnkGuide: Guide<MnkDetails> = {
  options: [],
  title: ({ options: { size, k } }) => KNOWN_BOARDS.get(`${size},${k}`) ?? `${size} board`,
  goal: ({ options }) => `${options.k} in a row`,
  task: () => 'to move',
  deed: ({ lastMove }) => `plays ${lastMove}`,
  win({ winningLines }) {
    const lines = winningLines.map((line) => `${inWords(line.length)} in a row ${fromTo(line)}`);
    return `${capitalised(listOf(lines, 'and'))}.`;
  },
};
