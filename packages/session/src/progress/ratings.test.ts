import { ladderOf } from '@inarow/ai/catalogue';
import { newGame } from '@inarow/engine';
import { describe, expect, test } from 'vitest';
import { evenSetup, ratingsFrom } from './ratings.js';

/** The rating after so many games, each against `opponent(own)` and won if `wins(its rating)`. */
function ratingAfter(
  spec,
  games,
  { wins, opponent = (own) => evenSetup(spec, own).players[1].spec },
) {
  const results = [];
  let own;
  for (let game = 0; game < games; game++) {
    const bot = opponent(own);
    const outcome = wins(Number(bot.split('=')[1]), game) ? 'win' : 'loss';
    results.push({ roundId: String(game), time: 0, spec, result: { bot, outcome } });
    [own] = ratingsFrom(results).values();
  }
  return own;
}

describe.each(['gomoku', 'ultimate:won=closed', 'quarto'])('in %s', (spec) => {
  const { top, levels } = ladderOf(newGame(spec).game);
  const missBy = (strength, games) =>
    Math.abs(ratingAfter(spec, games, { wins: (rung) => rung < strength }).rating - strength);

  test.each(['easy', 'medium', 'hard'])(
    'My level is near a player like %s in five games',
    (level) => {
      expect(missBy(levels[level], 5)).toBeLessThan(200);
    },
  );

  test('twenty games find a player at either end of the ladder', () => {
    expect(missBy(0.05 * top, 20)).toBeLessThan(50);
    expect(missBy(0.95 * top, 20)).toBeLessThan(50);
  });
});

test('a rating settles once results go both ways', () => {
  const own = ratingAfter('gomoku', 14, { wins: (_, game) => game % 2 === 0 });
  expect(own.isProvisional).toBe(false);
});

test('one loss does not undo a long run of wins against the same bot', () => {
  const opponent = () => 'ladder:rating=700';
  const own = ratingAfter('ultimate', 21, { wins: (_, game) => game < 20, opponent });
  expect(own.rating).toBeGreaterThan(1000);
});
