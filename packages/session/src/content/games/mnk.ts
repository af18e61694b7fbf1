import type { MnkDetails } from '@inarow/engine';
import { listOf } from '@inarow/engine/internal';
import { capitalised, inWords } from '../grammar.js';
import { range } from '../../range.js';
import type { Guide } from './guide.js';

const KNOWN_BOARDS = new Map([
  ['3x3,3', 'Tic-tac-toe'],
  ['15x15,5', 'Gomoku'],
]);

const SIDES = range(3, 20);

const fromTo = (line: readonly string[]): string => `from ${line[0]} to ${line.at(-1)}`;

export const mnkGuide: Guide<MnkDetails> = {
  options: [],
  sizing: {
    dimensions: ({ details: { width, height, k }, game }) => [
      { name: 'width', value: width, choices: SIDES },
      { name: 'height', value: height, choices: SIDES },
      { name: 'k', value: k, choices: range(3, Math.max(width, height)) },
      { name: 'players', value: game.seats, choices: range(2, 4) },
    ],
    options({ details, game }, name, value) {
      const numbers = { ...details, players: game.seats };
      numbers[name] = value;
      const { width, height, k, players } = numbers;
      return { size: `${width}x${height}`, k: Math.min(k, Math.max(width, height)), players };
    },
  },
  title: ({ options: { size, k } }) => KNOWN_BOARDS.get(`${size},${k}`) ?? `${size} board`,
  goal: ({ options }) => `${options.k} in a row`,
  task: () => 'to move',
  moveText: ({ lastMove }) => `plays ${lastMove}`,
  win({ winningLines }) {
    const lines = winningLines.map((line) => `${inWords(line.length)} in a row ${fromTo(line)}`);
    return `${capitalised(listOf(lines, 'and'))}.`;
  },
};
