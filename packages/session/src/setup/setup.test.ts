import { describe, expect, test } from 'vitest';
import { environment, matchOf, setupOf } from '../../test/matches.js';
import {
  currentRound,
  gameOf,
  GAMES,
  MODES,
  playersOf,
  quickSetup,
  setupProblems,
  startMatch,
  withGame,
} from '../index.js';

const withFields = (field, values, spec = 'human') => ({
  ...quickSetup(`mnk:size=9,players=${values.length}`),
  players: values.map((value) => ({ spec, name: '', marker: '', [field]: value })),
});
const playersFrom = (setup, seed) => playersOf(startMatch(setup, environment, { seed }).value);

test('the seven modes', () => {
  const rows = MODES.map(({ setup }) => {
    const match = startMatch(setup, environment).value;
    const { size, k } = gameOf(match).options;
    return `${size} ${k} ${playersOf(match)
      .map(({ spec }) => spec[0])
      .join('')} ${match.wins}`;
  });
  expect(rows).toEqual([
    '3x3 3 hm 5',
    '5x5 4 hm 5',
    '5x5 4 hmm 5',
    '5x5 4 hhm 5',
    '9x9 5 hm 5',
    '9x9 5 hmm 5',
    '9x9 5 hhm 5',
  ]);
});

test('every game on offer starts with a person against medium', () => {
  for (const { setup } of GAMES) {
    expect(playersFrom(setup).map(({ spec }) => spec)).toEqual(['human', 'medium']);
  }
});

test("the menus' Ultimate is the fair game, while its spec keeps its meaning", () => {
  const ruleOf = (setup) => gameOf(startMatch(setup, environment).value).options.won;
  const { setup } = GAMES.find(({ title }) => title === 'Ultimate');
  expect([ruleOf(setup), ruleOf(quickSetup('ultimate'))]).toEqual(['closed', 'open']);
});

describe('names', () => {
  test.each(['Ada', '李', 'سارة', 'R2', 'O\'Neil "[x]" \\', 'Zoë 🎉'])('%s will do', (name) => {
    expect(playersFrom(withFields('name', [` ${name} `, '']))[0].name).toBe(name);
  });

  test.each([
    ['123', 'needs at least one letter'],
    ['🎉', 'needs at least one letter'],
    ['\u3164', 'needs at least one letter'],
    ['a\x1b[2J', 'control character'],
    ['a\u202eb', 'control character'],
    ['a'.repeat(41), '40 characters'],
    ['ADA\u200b', 'is taken'],
  ])('%j is refused', (name, message) => {
    expect(setupProblems(withFields('name', ['Ada', name]))).toMatchObject([
      { field: 'name', player: 1, message: expect.stringContaining(message) },
    ]);
  });

  test('bots draw names that nobody has', () => {
    const firsts = new Set();
    for (let seed = 0; seed < 20; seed++) {
      const names = playersFrom(withFields('name', ['', '', '', 'hal'], 'easy'), seed).map(
        ({ name }) => name,
      );
      expect(names.toSorted()).toEqual(['Marvin', 'R2D2', 'Sonny', 'hal']);
      firsts.add(names[0]);
    }
    expect(firsts.size).toBe(3);
  });

  test('people without a name are numbered, around a name that is taken', () => {
    expect(playersFrom(withFields('name', ['', 'Player 1']))[0].name).toBe('Player 2');
  });
});

describe('markers', () => {
  test('a blank takes the next free one, and colours are never shared', () => {
    const players = playersFrom(withFields('marker', ['', 'x', ' ', 'V']));
    expect(players.map(({ marker, colour }) => `${marker} ${colour}`)).toEqual([
      'O red',
      'x yellow',
      'N magenta',
      'V cyan',
    ]);
  });

  test.each(['#', '漢', '🐱', '👩‍👩‍👧', '🇫🇷', 'e\u0301'])('%s is one character', (marker) => {
    expect(playersFrom(withFields('marker', [marker, '']))[0].marker).toBe(marker);
  });

  test.each(['AB', '\x07', '\u200b', '\u0301', '\u3164', 'x'])('%j is refused', (marker) => {
    expect(setupProblems(withFields('marker', ['X', marker]))).toMatchObject([{ field: 'marker' }]);
  });
});

test.each([
  [setupOf('qarto', ['human', 'easy']), {}, 'game', 'did you mean quarto?'],
  [setupOf('quarto', ['human', 'hrad']), {}, 'spec', 'did you mean hard?'],
  [setupOf('quarto', ['human', 'heuristic']), {}, 'spec', 'k in a row'],
  [setupOf('quarto', ['human', 'ugi:./bot']), {}, 'spec', 'ugi'],
  [setupOf('quarto', ['human', 'easy', 'easy']), {}, 'players', 'has 2 seats'],
  [setupOf('quarto', ['human', 'easy'], { wins: 0 }), {}, 'wins', '1 to 999'],
  [setupOf('quarto', ['human', 'easy'], { starter: 2 }), {}, 'starter', 'one of the players'],
  [setupOf('quarto', ['human', 'easy'], { empty: 17 }), {}, 'empty', '1 to 16'],
  [setupOf('gomoku', ['human', 'easy'], { empty: 5 }), {}, 'empty', 'only Quarto'],
  [setupOf('quarto', ['human', 'easy'], { empty: 5 }), { moves: 'TBQD' }, 'empty', 'not from both'],
  [setupOf('gomoku', ['human', 'easy']), { moves: 'h8 h8' }, 'moves', 'h8 is taken'],
])('a bad setup names the field and the cause: %#', (setup, options, field, cause) => {
  const message = expect.stringContaining(cause);
  expect(setupProblems(setup, options)).toMatchObject([{ field, message }]);
  expect(startMatch(setup, environment, options).error.message).toEqual(message);
});

test('the starter takes seat 1 and keeps their colour', () => {
  const [first] = currentRound(matchOf('tictactoe', ['human', 'easy'], { starter: 1 })).seats;
  expect(first).toMatchObject({ name: 'Bob', marker: 'O', colour: 'yellow' });
});

test('another game keeps the players that still fit', () => {
  const three = setupOf('mnk:players=3', ['hard', 'human', 'easy'], { starter: 2 });
  expect(withGame(three, 'quarto')).toMatchObject({
    players: three.players.slice(0, 2),
    starter: 0,
  });
  const short = { ...quickSetup('quarto'), empty: 5 };
  expect([withGame(short, 'quarto:blocks=on').empty, withGame(short, 'gomoku').empty]).toEqual([
    5,
    null,
  ]);
});

test.each(['quarto', 'quarto:blocks=on', 'quarto:blocks=on,call=manual'])(
  '%s from N empty squares holds a piece that cannot win at once',
  (game) => {
    for (let empty = 1; empty <= 16; empty++) {
      const { position } = currentRound(matchOf(game, ['human', 'easy'], { empty, seed: empty }));
      expect(position.board.flat().filter((cell) => cell === null)).toHaveLength(empty);
      expect([position.legalMoves.length, position.details.inHand === null]).toEqual([
        empty,
        false,
      ]);
      for (const next of position.legalMoves.map((square) => position.play(square))) {
        expect([next.outcome?.winner ?? null, next.legalMoves.includes('quarto')]).toEqual([
          null,
          false,
        ]);
      }
    }
  },
);
