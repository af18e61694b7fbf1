import { expect, test } from 'vitest';
import { planMatch } from './plan.js';
import { Standings } from './standings.js';

function resultsOf(options, games) {
  const standings = new Standings(planMatch(options));
  for (const [index, { seating, winner = null, forfeit, outOfOrder }] of games.entries()) {
    const clocks = seating.map((_, seat) => ({ moves: 2, total: 10 * (seat + 1), longest: index }));
    const lapse = forfeit ? { seat: forfeit, reason: 'crashed' } : null;
    standings.add({ index, seating, winner, forfeit: lapse, clocks, record: null }, outOfOrder);
  }
  return standings.results();
}

const TWO = { game: 'tictactoe', players: ['random', 'simple'] };
const GAMES = [
  { seating: [0, 1], winner: 1 },
  { seating: [1, 0], winner: 2 },
  { seating: [0, 1] },
  { seating: [1, 0], forfeit: 2 },
];

test('results follow the players from seat to seat, and a forfeit is a loss', () => {
  const { games, players } = resultsOf(TWO, GAMES);
  expect(games).toBe(4);
  expect(players).toMatchObject([
    { name: 'random', wins: 2, draws: 1, losses: 1, forfeits: 1, score: 0.625, elo: 89 },
    { name: 'simple', wins: 1, draws: 1, losses: 2, forfeits: 0, score: 0.375, elo: -89 },
  ]);
  expect(players[0]).toMatchObject({ msPerMove: 7.5, longestMs: 3 });
});

test('each player of a round robin has its own pairs, in whatever order the games end', () => {
  const standings = new Standings(planMatch({ ...TWO, players: ['random', 'simple', 'easy'] }));
  const clocks = Array(2).fill({ moves: 0, total: 0, longest: 0 });
  for (const [index, seating, winner] of [
    [3, [2, 0], 1],
    [0, [0, 1], 1],
    [2, [0, 2], null],
    [1, [1, 0], 1],
  ]) {
    standings.add({ index, seating, winner, forfeit: null, clocks });
  }
  const pairs = standings.results().players.map((player) => player.pairs.join(''));
  expect(pairs).toEqual(['01100', '00100', '00010']);
});

test('with three seats a draw is shared, those who did not forfeit draw, and there is no Elo', () => {
  const three = { game: 'mnk:size=5,players=3', players: ['random', 'random', 'random'] };
  const { players } = resultsOf(three, [
    { seating: [0, 1, 2] },
    { seating: [1, 2, 0], forfeit: 1 },
    { seating: [2, 0, 1], winner: 1 },
  ]);
  expect(players).toMatchObject([
    { name: 'random', wins: 0, draws: 2, losses: 1, score: 5 / 18, elo: null, eloLow: null },
    { name: 'random#2', wins: 0, draws: 1, losses: 2, score: 2 / 18, forfeits: 1 },
    { name: 'random#3', wins: 1, draws: 2, losses: 0, score: 11 / 18 },
  ]);
});

test('the sequential test takes whole pairs, and only those that came in order', () => {
  const options = { ...TWO, sprt: { elo0: 0, elo1: 10, alpha: 0.05, beta: 0.05 } };
  const { games, sprt } = resultsOf(options, [
    ...GAMES,
    GAMES[0],
    { ...GAMES[0], outOfOrder: true },
  ]);
  expect(games).toBe(6);
  expect(sprt.pairs).toEqual([0, 1, 0, 0, 1]);
});

test('before any game, every figure is still a number or null', () => {
  expect(resultsOf(TWO, []).players[0]).toMatchObject({ score: 0, elo: null, msPerMove: 0 });
});
