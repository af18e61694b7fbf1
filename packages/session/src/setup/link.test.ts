import { expect, test } from 'vitest';
import { after, matchOf, PEOPLE } from '../../test/matches.js';
import { currentRound, endingText, linkTo, readLink } from '../index.js';

test('a link opens its position, with a person in every seat', () => {
  const round = currentRound(
    after(matchOf('mnk:size=5,k=4,players=3', [...PEOPLE, 'max']), 'b2 a2'),
  );
  expect(linkTo(round)).toBe('#game=mnk:size=5x5,k=4,players=3&moves=b2,a2');
  const { position, seats } = readLink(linkTo(round)).value;
  expect(position.toJSON()).toEqual(round.position.toJSON());
  expect(seats.map(({ kind }) => kind)).toEqual(['here', 'here', 'here']);
});

test.each([
  ['b2 resign:2', 1, 'Player 2 resigned.'],
  ['resign', 2, 'Player 1 resigned.'],
  ['b2 a3 a1 c3 b3 b1 a2 c2 draw', 'draw', 'By agreement.'],
])('a link keeps the ending of %s', (words, result, ending) => {
  const round = readLink(linkTo(currentRound(after(matchOf('tictactoe', PEOPLE), words)))).value;
  expect([round.result, endingText(round)]).toEqual([result, ending]);
});

test('a link survives being percent-encoded', () => {
  expect(readLink('#moves=5%2Ca2+a3&game=mnk%3Asize%3D3').value.position.moves).toEqual([
    'b2',
    'a2',
    'a3',
  ]);
});

test.each([
  ['#game=chess', 'unknown game "chess"'],
  ['#game=%E0%A4%A', 'unknown game'],
  ['#game=tictactoe&moves=b2,b2', 'move 2, "b2": b2 is taken'],
  ['#game=tictactoe&end=resignation-3', 'cannot end by "resignation-3"'],
  ['#game=tictactoe&moves=a1,a2,b1,b2,c1&end=agreement', 'cannot end by'],
  ['#moves=b2', 'names no game'],
  ['#game=quarto&game=gomoku', 'gives game twice'],
  [`#game=quarto&moves=${','.repeat(10_000)}`, '10000 characters'],
])('a bad link names the cause: %#', (link, cause) => {
  expect(readLink(link).error.message).toContain(cause);
});

test('other addresses are not links to a position', () => {
  expect(['', '#', '#/help'].map(readLink)).toEqual([null, null, null]);
});
