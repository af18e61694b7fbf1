import type { Game, MnkDetails } from '@inarow/engine';
import { lineRuleOf, listOf, openingOf } from '@inarow/engine/internal';
import { capitalised, inWords } from '../grammar.js';
import { range } from '../../range.js';
import type { Guide } from './guide.js';
import { MNK_OPTIONS } from './mnk-options.js';
import { openingMoveText, openingTask } from './opening.js';

const KNOWN_BOARDS = new Map([
  ['3x3,3', 'Tic-tac-toe'],
  ['15x15,5', 'Gomoku'],
]);

const SIDES = range(3, 20);

const fromTo = (line: readonly string[]): string => `from ${line[0]} to ${line.at(-1)}`;

const OPENING_NAMES = { pro: 'Pro', longpro: 'Long Pro', swap: 'Swap', swap2: 'Swap2' };

function titleWithoutOpening(game: Game): string {
  const { size, k } = game.options;
  const known = KNOWN_BOARDS.get(`${size},${k}`);
  const rule = lineRuleOf(game);
  if (rule === 'freestyle') return known ?? `${size} board`;
  if (known !== 'Gomoku') return `${capitalised(rule)} ${size}`;
  return rule === 'standard' ? 'Standard gomoku' : capitalised(rule);
}

/** A lobby and a list of ratings tell games apart by this alone, so it names the rule and opening. */
function title(game: Game): string {
  const [name, opening] = [titleWithoutOpening(game), openingOf(game)];
  if (opening === 'free') return name;
  // Lists cut a title after 15 characters, so the opening's name must come early.
  const lead =
    game.options.size === '15x15' && game.options.k === 5 ? name.split(' ')[0] : `${name} with`;
  return `${lead} ${OPENING_NAMES[opening]}`;
}

function goal(game: Game): string {
  const isExact = ['standard', 'caro'].includes(lineRuleOf(game));
  return `${isExact ? 'exactly ' : ''}${game.options.k} in a row`;
}

export const mnkGuide: Guide<MnkDetails> = {
  options: MNK_OPTIONS,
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
  title,
  goal,
  task: (position) => openingTask(position) ?? 'to move',
  moveText: (position) => openingMoveText(position) ?? `plays ${position.lastMove}`,
  draw: ({ board }) =>
    board.flat().includes(null) ? 'Every point that is left is forbidden for Black.' : null,
  win({ winningLines }) {
    const lines = winningLines.map((line) => `${inWords(line.length)} in a row ${fromTo(line)}`);
    return `${capitalised(listOf(lines, 'and'))}.`;
  },
};
