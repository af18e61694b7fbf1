import { newGame } from '@inarow/engine';
import { GAMES } from '@inarow/session';
import { expect, test } from 'vitest';
import { coverOf } from './scenes.js';

test.each(GAMES)('the cover of $title is that game, under way', ({ setup: { game } }) => {
  const cover = coverOf(game);
  expect(cover.game.squares).toEqual(newGame(game).game.squares);
  expect(cover.moves).not.toEqual([]);
  expect(cover.outcome).toBeNull();
});
