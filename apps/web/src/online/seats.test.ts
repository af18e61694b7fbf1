import { expect, test } from 'vitest';
import { fitted, withSeat } from './seats.js';

test('a game with more seats gets open ones, and one with fewer keeps the user seated', () => {
  expect(fitted(['me', 'hard'], 4)).toEqual(['me', 'hard', 'open', 'open']);
  expect(fitted(['open', 'hard', 'me'], 2)).toEqual(['me', 'hard']);
  expect(fitted(['open', 'open', 'easy'], 2)).toEqual(['open', 'open']);
});

test('taking another seat swaps the two, and other choices change one seat', () => {
  expect(withSeat(['me', 'open', 'hard'], 2, 'me')).toEqual(['hard', 'open', 'me']);
  expect(withSeat(['me', 'open'], 0, 'open')).toEqual(['open', 'open']);
  expect(withSeat(['me', 'open'], 1, 'max')).toEqual(['me', 'max']);
});
