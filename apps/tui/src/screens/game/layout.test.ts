import { NAMED_GAMES, MODES, movedTo, readMatches, startMatch, SYSTEM } from '@inarow/session';
import { stripVTControlCharacters as plain } from 'node:util';
import { expect, test } from 'vitest';
import { COORDINATES } from '../../boards/notation.js';
import { textBoard } from '../../boards/text-board.js';
import { widthOf } from '../../draw/text.js';
import { themeOf } from '../../draw/theme.js';
import { layOutBoard } from './layout.js';
import { moveLines } from './move-list.js';
import { statusIn, statusLine } from './status.js';

const theme = themeOf({ background: 'dark', colourBlind: false, ascii: false });
const BODY = { width: 80, height: 21 };
const LONG = `[Player1 "${'Ada'.padEnd(40, 'a')}"] [Player2 "${'龍'.repeat(40)}"]`;

const matchIn = (text) => readMatches(text, SYSTEM).value[0];
const layOut = (round, labels, { cursor = null, body = BODY } = {}) =>
  layOutBoard(round, body, { sides: round.seats, cursor, labels, theme });
const textOf = ({ drawing }, part) => plain(drawing.canvas.lines(part).join('\n'));

function statusOf(match, round, notation, width = 80) {
  const toMove = round.result === null ? round.seats[round.position.turn - 1] : null;
  const state = { match, round, toMove, acceptsMove: true };
  return plain(statusLine(state, { entry: ' › ▏', spinner: '', notation }, width, theme));
}

const CASES = [...NAMED_GAMES, ...MODES].flatMap(({ setup }) =>
  ['numbers', 'coordinates'].map((labels) => [setup.game, labels, setup]),
);

test.each(CASES)(
  '%s in %s calls a square what the board does, and has axes',
  (_, labels, setup) => {
    const match = startMatch(setup, SYSTEM, { seed: 1 }).value;
    const [start] = match.rounds;
    const { game, legalMoves } = start.position;
    const ready =
      game.name === 'quarto' || legalMoves.length === 1
        ? start.position.play(legalMoves[0])
        : start.position;
    const square = game.squares[1][2];
    const label = labels === 'numbers' ? square.number : square.name;

    const layout = layOut(movedTo(start, ready), labels, { cursor: square.name });
    const { drawing, notation, side } = layout;
    // A crowded board of coordinates has dots, and is read by its axes.
    const shown = textOf(layout, drawing.spots.get(square.name)).trim();
    expect(labels === 'numbers' ? [label] : [label, '·']).toContain(shown);
    expect(textOf(layout)).toMatch(/^[^a-z]*a[^a-z]+b[^a-z]+c/m);
    expect(textOf(layout)).toMatch(new RegExp(`^ ?${game.squares.length} `, 'm'));
    expect(side).toBeGreaterThan(0);
    expect(drawing.canvas.height).toBeLessThanOrEqual(BODY.height - 2);

    const round = movedTo(start, ready.play(square.name));
    const moves = moveLines(round, round.position, { width: 28, height: 5 }, theme, { notation });
    const [status, list] = [statusOf(match, round, notation), plain(moves.join(' '))];
    for (const text of [status, list]) expect(text.trimEnd().split(' ').at(-1)).toBe(label);
    if (labels === 'numbers') expect(layout.caption(60)).not.toContain(square.name);
  },
);

test('a name that reads as a square is left alone, and the board then shows coordinates', () => {
  const match = matchIn('[Game "tictactoe"] [Player1 "Team a1"] [Player2 "R2D2"] b2');
  const layout = layOut(match.rounds[0], 'numbers');
  expect(statusOf(match, match.rounds[0], layout.notation)).toContain('Team a1 plays b2');
  expect(textOf(layout)).toContain('c3');
});

test('an Ultimate board too small for numbers is spoken of in coordinates', () => {
  const [round] = matchIn('[Game "ultimate"] e5').rounds;
  expect(layOut(round, 'numbers', { body: { width: 40, height: 9 } }).notation).toBe(COORDINATES);
});

test.each([
  ['ultimate', 'e5', /┏/, 'Next board'],
  ['quarto:call=manual', 'TBQD', /hand/, 'In hand'],
])('a resigned game of %s shows no next move', (game, move, sign, line) => {
  const ending = '[Result "1"] [Termination "resignation"]';
  for (const isOver of [false, true]) {
    const [round] = matchIn(`[Game "${game}"] ${isOver ? ending : ''} ${move}`).rounds;
    expect(sign.test(textOf(layOut(round, 'numbers')))).toBe(!isOver);
    expect(textBoard(round.position, ['X', 'O'], isOver).includes(line)).toBe(!isOver);
    if (isOver) expect(layOut(round, 'numbers').caption(60)).toBeNull();
  }
});

test.each([
  ['[Game "ultimate"] 48', 'bottom-right board'],
  ['[Game "quarto"] TBQD', 'to place TBQD'],
  ['[Game "tictactoe"] a1 a2 b1 b2 c1', ' wins'],
  ['[Game "tictactoe"] [Wins "1"] a1 a2 b1 b2 a3 c2', ' wins'],
])('at any width, long names give way in the status of %s', (record, words) => {
  const match = matchIn(`${LONG} ${record}`);
  const [round] = match.rounds;
  for (let width = 40; width <= 80; width++) {
    for (const line of [statusOf(match, round, COORDINATES, width), statusIn(round, width)]) {
      expect(line).toContain(words);
      expect(widthOf(line)).toBeLessThanOrEqual(width);
    }
  }
});
