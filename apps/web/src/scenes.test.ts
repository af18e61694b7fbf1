import { newGame } from '@inarow/engine';
import { GAMES } from '@inarow/session';
import { PUZZLE_GAMES } from '@inarow/session/coach';
import { expect, test } from 'vitest';
import { coverOf } from './scenes.js';

const PICTURED = [...GAMES.map(({ setup }) => setup.game), ...PUZZLE_GAMES.map(({ game }) => game)];

test.each([...new Set(PICTURED)])('the cover of %s is that game, under way', (game) => {
  const cover = coverOf(game);
  expect(cover.game.squares).toEqual(newGame(game).game.squares);
  expect(cover.moves).not.toEqual([]);
  expect(cover.outcome).toBeNull();
});
