import { newGame } from '@inarow/engine';
import { unnamedPeople } from '@inarow/session';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { themeOf } from '../draw/theme.js';
import { legendLines } from '../screens/coach/legend.js';
import { viewOf } from './views.js';

const theme = themeOf({ background: 'no-colour', colourBlind: false, ascii: false });
const note = (move, sign, text = '') => ({ move, sign, text, tone: 'bad' });
const plain = (lines) => lines.map((line) => stripVTControlCharacters(line).trimEnd());

function drawn(game, moves, notes) {
  const position = newGame(game, { moves: moves.split(' ') });
  const sides = unnamedPeople(position.game);
  const scene = { position, sides, cursor: null, labels: 'coordinates', notes, theme };
  const { canvas } = viewOf(position.game).draw(scene, { width: 48, height: 19 });
  return plain(canvas.lines()).join('\n');
}

test.each([
  ['gomoku', 'h8 h9 i8', [note('h8', '~'), note('i8', '??'), note('j8', '!')], /X~X\?\? !/],
  ['tictactoe', 'b2 a2', [note('b2', '~'), note('a2', '??')], /\?\?.*│~/],
  // X has won the centre board, which would otherwise be one large mark.
  ['ultimate:won=closed', '40 04 41 14 42 20', [note('d6', '~')], /X~ +X +X/],
  ['quarto', 'TWCH a3 SBQH b3 TBQD', [note('a3', '~'), note('TBQD', '??')], /▴~.*▴last[^]*\?\?/],
])('%s shows the signs on what has been played, without colour', (game, moves, notes, wanted) => {
  expect(drawn(game, moves, notes)).toMatch(wanted);
});

test('a legend tells each sign once, and names the squares of one that has two meanings', () => {
  const marks = [
    ...['a1', 'a2'].map((move) => note(move, '~', 'the three')),
    note('b1', '#', 'a win for X'),
    note('c1', '#', 'the board that decides the line'),
  ];
  expect(plain(legendLines(marks, 32, theme))).toEqual([
    '~ the three  # b1: a win for X',
    '# c1: the board that decides the',
    '  line',
  ]);
});
