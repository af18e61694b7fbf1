import { readLink } from '@inarow/session';
import { expect, test } from 'vitest';
import { colourOf, spoken } from './voice.js';

const roundOf = (game) => readLink(`#game=${game}`).value;
const TEXT = "Only o8 blocks O's four, and X knows it.";

test('plain stones are called by their colour, which follows the seat', () => {
  const round = roundOf('gomoku');
  expect(spoken(TEXT, round)).toBe("Only o8 blocks White's four, and Black knows it.");
  expect(spoken('X', { ...round, seats: round.seats.toReversed() })).toBe('White');
  expect(colourOf(round, 2)).toBe('white');
});

test.each(['tictactoe', 'gomoku:players=3'])('in %s the markers are on show, and stay', (game) => {
  expect(spoken(TEXT, roundOf(game))).toBe(TEXT);
  expect(colourOf(roundOf(game), 2)).toBe('yellow');
});

test('under swap the colour follows the choice, and not the seat', () => {
  const round = roundOf('gomoku:opening=swap&moves=h8,h9,h10,black');
  expect([spoken('O', round), colourOf(round, 2)]).toEqual(['Black', 'black']);
  expect(colourOf(roundOf('gomoku:opening=swap&moves=h8'), 2)).toBe('yellow');
});
