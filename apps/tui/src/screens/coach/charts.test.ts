import { stripVTControlCharacters as plain } from 'node:util';
import { expect, test } from 'vitest';
import { themeOf } from '../../draw/theme.js';
import { chanceBar, graphLines, movesAtColumn, progressBar } from './charts.js';

const theme = themeOf({ background: 'no-colour', colourBlind: false, ascii: false });
const [x, o, v] = [...'XOV'].map((marker) => ({ marker, colour: 'red' }));

function reportOf(chances, mistakes = []) {
  const moves = mistakes.map((at) => ({ index: at - 1, isMistake: true, player: o }));
  const graph = chances.map((chance, at) => ({ at, chances: [chance, 1 - chance] }));
  return { graph, moves, turningPoint: moves[0] ?? null };
}

test('the graph shows the chances, the mistakes, the turning point and the move on the board', () => {
  const report = reportOf([0.5, 0.5, 1, 0.25, 0], [2, 3]);
  const plot = { report, player: x, seat: 1, at: 0, width: 10, height: 2 };
  expect(graphLines(plot, theme).map(plain)).toEqual(['    ██    ', '██████▄▄  ', '─▲───◆─?──']);
});

test('a game longer than the graph is wide keeps its turning point and its end', () => {
  const report = reportOf(Array(100).fill(0.5), [41]);
  const plot = { report, player: o, seat: 2, at: 99, width: 10, height: 1 };
  expect(plain(graphLines(plot, theme).at(-1))).toBe('────◆────▲');
  expect(movesAtColumn(report, 9, 10)).toBe(99);
});

test('the shares of a bar fill it, and can be told apart without colour', () => {
  expect(chanceBar([0.5, 0.2, 0.3], [x, o, v], 20, theme).map(plain)).toEqual([
    '██████████░░░░██████',
    'X 50%  O 20%  V 30%',
  ]);
  expect(plain(progressBar(0.4, 15, theme))).toBe('████░░░░░░  40%');
});
