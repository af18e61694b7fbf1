import { playGame } from '@inarow/engine';
import { after } from '@inarow/engine/testing';
import { describe, expect, test, vi } from 'vitest';
import { verdictOfMove, verdictOfPosition } from '../test/plain-minimax.js';
import { endgame, GAMES, randomGame, start, winsThisTurn } from '../test/positions.js';
import { BOTS, checkBot } from './catalogue.js';
import { createBot } from './create-bot.js';

const ALL = [
  ...BOTS.map(({ name }) => name),
  'minimax:depth=1',
  'minimax:depth=2,playouts=2',
  'mcts:nodes=50',
];
const FAR_SIGHTED = ['hard', 'max', 'minimax', 'mcts'];
const LOOKING_AHEAD = [...FAR_SIGHTED, 'medium', 'minimax:depth=2', 'mcts:nodes=50'];

const choose = (spec, position, { seed = 1, ...request } = {}) =>
  createBot(spec, { seed }).chooseMove({ position, ...request });
const able = (specs, game) => specs.filter((spec) => checkBot(spec, start(game).game).ok);

async function playTurn(spec, position, request) {
  let at = position;
  while (at.turn === position.turn) at = at.play(await choose(spec, at, request));
  return at;
}

describe.each(GAMES)('in %s', (game) => {
  test('every bot but random and the ladder takes a win on the move', async () => {
    const winnable = [1, 2, 3, 4, 5, 6]
      .flatMap((seed) => randomGame(game, seed))
      .filter((position) => position.legalMoves.some((move) => winsThisTurn(position, move)));
    // Here the last pebble loses, so nobody wins on their own move.
    expect(winnable.length > 0).toBe(game !== 'pebbles:last=loses');
    for (const spec of able(ALL, game).filter((name) => name !== 'random' && name !== 'ladder')) {
      for (const position of winnable.slice(0, 12)) {
        expect((await playTurn(spec, position)).outcome, spec).toEqual({ winner: position.turn });
      }
    }
  });

  test('a search stopped at once still gives a legal move', async () => {
    const positions = randomGame(game, 1).filter((_, index) => index % 5 === 0);
    for (const spec of able(ALL, game)) {
      for (const position of positions) {
        for (const limit of [{ time: 0 }, { signal: AbortSignal.abort() }]) {
          expect(position.legalMoves, spec).toContain(await choose(spec, position, limit));
        }
      }
    }
  });
});

describe.each(GAMES.filter((game) => start(game).game.seats === 2))('in endgames of %s', (game) => {
  test.each(FAR_SIGHTED)('%s keeps the value, wins soonest and loses latest', async (spec) => {
    for (let seed = 0; seed < 8; seed++) {
      const position = endgame(game, seed, 1000);
      const move = await choose(spec, position, { seed, time: 60_000 });
      expect(verdictOfMove(position, move), `${position.moves}`).toEqual(
        verdictOfPosition(position),
      );
    }
  });
});

describe.each(LOOKING_AHEAD)('%s', (spec) => {
  test('blocks, even with no time to search', async () => {
    const position = after('gomoku', 'h8 g8 i8 a1 j8 a3 k8');
    expect(await choose(spec, position, { time: 0 })).toBe('l8');
  });

  test('still blocks when it is lost', async () => {
    for (let seed = 0; seed < 4; seed++) {
      expect(await choose(spec, after('tictactoe', 'a1 b1 b2'), { seed })).toBe('c3');
      const fork = after('mnk:size=9,k=5', 'c5 a1 d5 a3 e5 a9 f5');
      expect(['b5', 'g5']).toContain(await choose(spec, fork, { seed, time: 50 }));
    }
  });

  test('blocks the seat that moves next before the one after', async () => {
    const position = after('mnk:size=5,k=4,players=3', 'c3 a1 a5 e2 b1 b5 a3 c1 c5');
    for (let seed = 0; seed < 4; seed++) {
      expect(await choose(spec, position, { seed, time: 50 })).toBe('d1');
    }
  });

  test.each(['quarto', 'quarto:call=manual'])('gives no winning piece in %s', async (game) => {
    for (let seed = 0; seed < 4; seed++) {
      const given = await playTurn(spec, after(game, '0 0 1 1 2 2'), { seed, time: 20 });
      expect(given.legalMoves.filter((move) => winsThisTurn(given, move))).toEqual([]);
    }
  });
});

test.each(['montecarlo', 'minimax:depth=1,playouts=5', ...LOOKING_AHEAD])(
  '%s takes a draw before a loss',
  async (spec) => {
    for (let seed = 0; seed < 8; seed++) {
      expect(await choose(spec, after('tictactoe', 'b2 a1 c1 a3 a2 c2 b1'), { seed })).toBe('b3');
    }
  },
);

test.each(LOOKING_AHEAD)('%s takes its third of a draw before a loss to either', async (spec) => {
  for (let seed = 0; seed < 8; seed++) {
    expect(await choose(spec, start('pebbles:pile=3,players=3'), { seed })).toBe('take3');
  }
});

test.each(ALL)('%s chooses among equal moves from its seed', async (spec) => {
  const chosen = new Set();
  for (let seed = 0; seed < 12; seed++) {
    chosen.add(await choose(spec, after('tictactoe', 'b2'), { seed }));
  }
  expect(chosen.size).toBeGreaterThan(1);
});

describe('the same seed gives the same game', () => {
  const play = async (game, specs, seed) => {
    const players = specs.map((spec, seat) => createBot(spec, { seed: seed + seat }));
    return (await playGame({ position: start(game), players })).moves;
  };

  test.each([
    ['mnk:size=4,k=4', ['hard', 'heuristic']],
    ['mnk:size=6,k=4,players=4', ['easy', 'medium', 'simple', 'random']],
    ['ultimate:won=closed', ['medium', 'mcts:nodes=300']],
    ['ultimate', ['easy', 'minimax:depth=2,playouts=2']],
    ['quarto:call=manual', ['medium', 'montecarlo:playouts=10']],
    ['pebbles:pile=22,players=3', ['easy', 'medium', 'hard']],
  ])('in %s between %j, also beside another game', async (game, specs) => {
    const alone = await play(game, specs, 1);
    const [again, other] = await Promise.all([play(game, specs, 1), play(game, specs, 100)]);
    expect(again).toEqual(alone);
    expect(other).not.toEqual(alone);
  });
});

describe('time', () => {
  /** How long a move takes by a clock that gains half a millisecond at each reading. */
  async function timeTaken(bot, game, request) {
    let now = performance.now();
    const started = now;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 0.5));
    await bot.chooseMove({ position: start(game), ...request });
    clock.mockRestore();
    return now - started;
  }

  test.each(['max', 'mcts'])('is the budget of %s', async (spec) => {
    const bot = createBot(spec, { time: 300 });
    expect(await timeTaken(bot, 'pebbles:pile=500')).toBeCloseTo(305, -1);
    expect(await timeTaken(bot, 'pebbles:pile=500', { time: 12_000 })).toBeCloseTo(12_005, -1);
  });

  test('is a second for max by default', async () => {
    expect(await timeTaken(createBot('max'), 'pebbles:pile=500')).toBeCloseTo(1005, -1);
  });

  test.each(['hard', 'minimax:depth=30', 'montecarlo:playouts=1000000', 'mcts:nodes=1000000'])(
    'caps %s',
    async (spec) => {
      for (const game of ['pebbles:pile=500', 'mnk:size=20,k=5', 'ultimate:won=closed', 'quarto']) {
        expect(await timeTaken(createBot(spec), game, { time: 100 }), game).toBeLessThan(120);
      }
    },
  );

  test.each(['medium', 'mcts:nodes=100'])('does not change the move of %s', async (spec) => {
    const position = after('ultimate:won=closed', 'e5');
    expect(await choose(spec, position, { time: 1e9 })).toBe(await choose(spec, position));
  });
});

test.each(['max', 'mcts', 'minimax:depth=30', 'minimax:playouts=1000000'])(
  'a timer can abort %s while it thinks',
  async (spec) => {
    for (const game of ['gomoku', 'ultimate:won=closed', 'quarto', 'pebbles:pile=500']) {
      const position = randomGame(game, 1)[4];
      const request = { time: Infinity, signal: AbortSignal.timeout(30) };
      expect(position.legalMoves).toContain(await choose(spec, position, request));
    }
  },
);

test('the bots that do not search answer without a promise', () => {
  for (const spec of ['random', 'simple', 'heuristic']) {
    expect(choose(spec, after('tictactoe'))).toBeTypeOf('string');
  }
});

test('a bot is named by its written spec', () => {
  expect(createBot(' MCTS:Nodes=5').name).toBe('mcts:nodes=5');
});

test('bad input is refused with the reason', () => {
  expect(() => createBot('hrad')).toThrow('did you mean hard?');
  expect(() => createBot('max', { time: -5 })).toThrow('time must be 0 or more');
  expect(() => createBot('max', { seed: 0.5 })).toThrow('the seed must be a whole number');
  expect(() => choose('heuristic', after('ultimate'))).toThrow('plays only k in a row');
  expect(() => choose('hard', after('tictactoe', 'a1 b1 a2 b2 a3'))).toThrow('the game is over');
  expect(() => createBot('hard').chooseMove(after('tictactoe'))).toThrow('must be a Position');
});
