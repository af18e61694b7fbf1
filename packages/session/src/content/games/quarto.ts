import type { QuartoDetails } from '@inarow/engine';
import { attributesOf, listOf } from '@inarow/engine/internal';
import { capitalised } from '../grammar.js';
import type { Guide } from './guide.js';
import { QUARTO_SQUARES, randomQuartoStart } from './quarto-start.js';

/** `TBQD (tall, black, square, solid)`. */
export const describePiece = (piece: string): string =>
  `${piece} (${attributesOf(piece).join(', ')})`;

/** Where four squares lie: `in row 2`, `on the diagonal from a4 to d1`. */
function placeOfLine(line: readonly string[]): string {
  const columns = new Set(line.map((square) => square[0]));
  const rows = new Set(line.map((square) => square[1]));
  if (rows.size === 1) return `in row ${line[0]![1]}`;
  if (columns.size === 1) return `in column ${line[0]![0]}`;
  if (rows.size === 2) return `in the block from ${line[0]} to ${line[2]}`;
  return `on the diagonal from ${line[0]} to ${line[3]}`;
}

export const quartoGuide: Guide<QuartoDetails> = {
  options: [
    {
      name: 'blocks',
      label: 'Four alike win in',
      choices: [
        { value: 'off', label: 'a line', explanation: 'Rows, columns and diagonals count.' },
        {
          value: 'on',
          label: 'a line or a block',
          explanation: 'Any 2x2 block counts too, which makes draws rarer.',
        },
      ],
    },
    {
      name: 'call',
      label: 'A line wins',
      choices: [
        { value: 'auto', label: 'by itself', explanation: 'The game ends as soon as it is made.' },
        {
          value: 'manual',
          label: 'when called',
          inForce: 'A line wins when called',
          explanation:
            'Call "Quarto!" before you give a piece, or your opponent may call it and win.',
        },
      ],
    },
  ],
  randomStart: { most: QUARTO_SQUARES, usual: 5, make: randomQuartoStart },
  title: () => 'Quarto',
  goal: ({ options }) => `4 alike in a line${options.blocks === 'on' ? ' or block' : ''}`,
  task: ({ details: { inHand } }) => (inHand ? `to place ${inHand}` : 'to give a piece'),
  moveText(position) {
    const move = position.lastMove!;
    if (move === 'quarto') return 'calls Quarto';
    const placed = position.previous!.details.inHand;
    return placed ? `places ${placed} on ${move}` : `gives ${describePiece(move)}`;
  },
  win({ winningLines, details: { shared } }) {
    const lines = winningLines.map(
      (line, at) => `four ${shared[at]!.join(', ')} pieces ${placeOfLine(line)}`,
    );
    return `Quarto! ${capitalised(listOf(lines, 'and'))}.`;
  },
};
