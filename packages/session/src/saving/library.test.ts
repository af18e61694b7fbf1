import { describe, expect, test } from 'vitest';
import { matchOf, playAll, seated, STARTER_WINS } from '../../test/table.js';
import {
  currentRound,
  Library,
  memoryStorage,
  preference,
  quickSetup,
  withSeats,
} from '../index.js';

const PEOPLE = ['human', 'human'];
const movesOf = (match) => currentRound(match).position.moves.join(' ');

function open(files = new Map(), overrides = {}) {
  const warnings = [];
  const storage = { ...memoryStorage(files), ...overrides };
  return { files, warnings, library: new Library(storage, (message) => warnings.push(message)) };
}

async function played(library, match, moves) {
  const { session } = seated(match, { library });
  playAll(session, moves);
  await session.saved();
  return session;
}

async function historyOf(library) {
  const games = [];
  for await (const match of library.history()) games.push(movesOf(match));
  return games;
}

test('Continue is the match played last, when two windows take turns', async () => {
  const { library, files } = open();
  const first = await played(library, matchOf('tictactoe', PEOPLE), 'b2');
  await played(open(files).library, matchOf('gomoku', PEOPLE), 'h8');
  first.play('a1');
  await first.saved();
  expect(movesOf(await open(files).library.unfinished())).toBe('b2 a1');
});

test('every move is saved at once, and Continue brings the match back', async () => {
  const { library, files } = open();
  const session = await played(library, matchOf('tictactoe', PEOPLE, { wins: 2 }), STARTER_WINS);
  session.playAgain();
  session.play('b2');
  await session.saved();
  const match = await open(files).library.unfinished();
  expect([match.id, match.rounds.length, movesOf(match)]).toEqual([
    session.state.match.id,
    2,
    'b2',
  ]);
});

test('a finished game is in the history, and not offered to continue', async () => {
  const { library } = open();
  await played(library, matchOf('tictactoe', PEOPLE), STARTER_WINS);
  expect([await library.unfinished(), await historyOf(library)]).toEqual([null, [STARTER_WINS]]);
});

test('a rematch begun during a write leaves the old match whole', async () => {
  const { library } = open();
  const { session } = seated(matchOf('tictactoe', PEOPLE, { wins: 1 }), { library });
  playAll(session, STARTER_WINS);
  session.playAgain();
  session.play('b2');
  await session.close();
  expect((await historyOf(library)).toSorted()).toEqual([STARTER_WINS, 'b2']);
});

test('two windows that play on in one match both keep their game', async () => {
  const { library, files } = open();
  const other = open(files).library;
  const first = await played(library, matchOf('tictactoe', PEOPLE), 'b2');
  const second = await played(other, await other.unfinished(), 'a1');
  playAll(first, 'c3 c2');
  await first.saved();
  first.play('c1');
  second.play('a2');
  await Promise.all([first.saved(), second.saved()]);
  expect((await historyOf(library)).toSorted()).toEqual(['b2 a1 a2', 'b2 c3 c2 c1']);
  expect(movesOf(await library.load(first.state.match.id))).toBe('b2 c3 c2 c1');
});

test('resuming with other players keeps one copy', async () => {
  const { library, files } = open();
  await played(library, matchOf('tictactoe', ['human', 'hard']), 'b2');
  const later = open(files).library;
  await played(later, withSeats(await later.unfinished(), PEOPLE).value, 'a1');
  expect(await historyOf(later)).toEqual(['b2 a1']);
});

test('a start reads the same few files however long the history is', async () => {
  const { library, files } = open();
  for (let game = 0; game < 50; game++)
    await played(library, matchOf('tictactoe', PEOPLE), STARTER_WINS);
  let reads = 0;
  await open(files, { read: (key) => (reads++, files.get(key) ?? null) }).library.unfinished();
  expect(reads).toBeLessThanOrEqual(12);
});

test('a storage that fails gives one warning, and saves again once it can', async () => {
  const files = new Map();
  let isFull = false;
  const write = (key, text) => {
    if (isFull) throw new Error('no space left');
    files.set(key, text);
  };
  const { library, warnings } = open(files, { write });
  const session = await played(library, matchOf('tictactoe', PEOPLE), 'b2');
  isFull = true;
  for (const move of ['a1', 'a2']) {
    session.play(move);
    await session.saved();
  }
  await library.remember({ preferences: { theme: 'dark' } });
  expect(warnings).toEqual([expect.stringContaining('no space left')]);
  isFull = false;
  session.play('a3');
  await session.saved();
  expect(await historyOf(library)).toEqual(['b2 a1 a2 a3']);
});

describe.each([
  ['a match', 'matches/20260101000000000-a.inarow', '[Game "tictactoe"][FormatVersion "2"]'],
  ['the settings', 'settings.json', '{"version":2}'],
])('%s', (_, key, newer) => {
  async function startWith(text) {
    const opened = open(new Map([[key, text]]));
    expect(await opened.library.unfinished()).toBeNull();
    expect((await opened.library.settings()).setup).toBeNull();
    await opened.library.remember({ setup: quickSetup() });
    expect(opened.warnings).toEqual([expect.stringContaining(key)]);
    return opened.files;
  }

  test('if damaged, is set aside and never deleted', async () => {
    const kept = [...(await startWith('[Game "tict'))].filter(([, text]) => text === '[Game "tict');
    expect(kept.map(([name]) => name)).toEqual([expect.stringContaining(`${key}.damaged-`)]);
  });

  test('if from a newer release, is left untouched', async () => {
    expect((await startWith(newer)).get(key)).toBe(newer);
  });
});

test('settings are merged and remembered', async () => {
  const { library, files } = open();
  await library.remember({ setup: quickSetup('quarto'), preferences: { theme: 'dark' } });
  await library.remember({ preferences: { labels: 'runes' } });
  const settings = await open(files).library.settings();
  expect(settings.setup).toEqual(quickSetup('quarto'));
  expect(preference(settings, 'theme', ['auto', 'dark'])).toBe('dark');
  expect(preference(settings, 'labels', ['numbers', 'names'])).toBe('numbers');
});

test('settings never name a program to start', async () => {
  const { library } = open();
  await library.remember({ setup: quickSetup('quarto', 'ugi:./bot') });
  expect((await library.settings()).setup).toBeNull();
});
