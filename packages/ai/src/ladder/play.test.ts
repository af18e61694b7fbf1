import { newGame, playGame } from '@inarow/engine';
import { after } from '@inarow/engine/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { randomGame, winsThisTurn } from '../../test/positions.js';
import { ladderOf } from '../catalogue.js';
import { createBot } from '../create-bot.js';

/** The rung at a share of the ladder's height. */
const rung = ({ game }, share, seed) =>
  createBot(`ladder:rating=${Math.round(share * ladderOf(game).top)}`, { seed });

function play(position, shares, seed) {
  const players = shares.map((share, seat) => rung(position, share, 2 * seed + seat));
  return playGame({ position, players });
}

/** The share of so many seeds on which a rung plays one of the moves. */
async function shareOf(moves, position, height, seeds = 300) {
  let count = 0;
  for (let seed = 0; seed < seeds; seed++) {
    count += moves.includes(await rung(position, height, seed).chooseMove({ position }));
  }
  return count / seeds;
}

describe.each([
  'tictactoe',
  'mnk:size=5,k=4',
  'mnk:size=7x3,k=6',
  'mnk:size=9,k=5',
  'gomoku',
  'renju',
  'gomoku:rule=standard,opening=swap2',
  'gomoku:opening=pro',
  'gomoku:rule=caro',
  'ultimate',
  'ultimate:won=closed,tiebreak=boards',
  'quarto:blocks=on,call=manual',
])('in %s', (game) => {
  test('rungs finish a game with legal moves, which a seed repeats and another changes', async () => {
    for (const shares of [
      [0, 0.4],
      [0.85, 0.7],
    ]) {
      const start = newGame(game);
      const [one, again, other] = await Promise.all(
        [1, 1, 2].map((seed) => play(start, shares, seed)),
      );
      expect(again.moves).toEqual(one.moves);
      expect(other.moves).not.toEqual(one.moves);
    }
  });

  test('rating 0 plays the very moves of random', async () => {
    const [ladder, random] = await Promise.all(
      ['ladder:rating=0', 'random'].map((spec) => {
        const players = [1, 2].map((seed) => createBot(spec, { seed }));
        return playGame({ position: newGame(game), players });
      }),
    );
    expect(ladder.moves).toEqual(random.moves);
  });

  test('the top takes a win on the move, and has a move when stopped at once', async () => {
    for (const position of randomGame(game, 3).slice(-3)) {
      const player = rung(position, 1, 1);
      expect(position.legalMoves).toContain(await player.chooseMove({ position, time: 0 }));
      const wins = position.legalMoves.filter((move) => winsThisTurn(position, move));
      if (wins.length > 0) expect(wins).toContain(await player.chooseMove({ position }));
    }
  });
});

test.each(['tictactoe', 'gomoku', 'ultimate:won=closed', 'quarto'])(
  'in %s a much higher rung wins a match',
  async (game) => {
    for (const [low, high] of [
      [0, 0.45],
      [0.4, 0.8],
    ]) {
      let lead = 0;
      for (let seed = 0; seed < 30; seed++) {
        const seat = 1 + (seed % 2);
        const { outcome } = await play(newGame(game), seat === 1 ? [high, low] : [low, high], seed);
        if (outcome.winner !== null) lead += outcome.winner === seat ? 1 : -1;
      }
      expect(lead).toBeGreaterThan(5);
    }
  },
);

test.each(['gomoku', 'mnk:size=9,k=5', 'ultimate', 'quarto'])(
  'in %s the top is limited by nodes, so a slow machine plays the same moves',
  async (game) => {
    const opening = async () => {
      const player = rung(newGame(game), 1, 1);
      let position = newGame(game);
      while (!position.outcome && position.moves.length < 12) {
        position = position.play(await player.chooseMove({ position }));
      }
      return position.moves;
    };
    const usual = await opening();
    let time = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (time += 60_000));
    onTestFinished(() => clock.mockRestore());
    expect(await opening()).toEqual(usual);
  },
);

test('a rung just above random hardly prefers a win', async () => {
  const share = await shareOf(['c1'], after('tictactoe', 'a1 a2 b1 b2'), 0.005);
  expect(share).toBeCloseTo(1 / 5, 1);
});

test('in gomoku it misses a diagonal, a broken line and an old threat more often', async () => {
  const blocks = (moves, square) => shareOf([square], after('gomoku', moves), 0.55);
  const plain = await blocks('h8 g8 i8 a1 j8 a15 k8', 'l8');
  expect(await blocks('h8 g7 i9 a1 j10 a15 k11', 'l12')).toBeLessThan(plain - 0.05);
  expect(await blocks('h8 g8 i8 a1 k8 a15 l8', 'j8')).toBeLessThan(plain - 0.05);
  expect(await blocks('h8 g8 i8 a1 j8 a15 k8 o1 b14', 'l8')).toBeLessThan(plain - 0.05);
});

test('from a set-up position it blocks for the side that is to move', async () => {
  const board = '......./......./......./ox.xxx./......./......./.......';
  const position = newGame('mnk:size=7,k=5', { board, turn: 2 });
  expect(await shareOf(['c4'], position, 1, 10)).toBe(1);
});

test('in Quarto it sees a shared colour more often than a shared top', async () => {
  const takes = (pieces) => {
    const [one, two, three, four] = pieces.split(' ');
    return shareOf(['d1'], after('quarto', `${one} a1 ${two} b1 ${three} c1 ${four}`), 0.2);
  };
  expect(await takes('TBQD SWCD TWQD SBCD')).toBeLessThan(
    (await takes('TBQD SBCH TBCD SBQH')) - 0.1,
  );
});

test('the top never loses at tic-tac-toe', async () => {
  for (let seed = 0; seed < 40; seed++) {
    const seat = 1 + (seed % 2);
    const { outcome } = await play(newGame('tictactoe'), seat === 1 ? [1, 0.6] : [0.6, 1], seed);
    expect(outcome.winner).not.toBe(3 - seat);
  }
});
