import { describe, expect, test } from 'vitest';
import {
  after,
  hosted,
  listedMoves,
  matchOf,
  movesOf,
  PEOPLE,
  playAll,
  STARTER_WINS,
  windowOn,
} from '../../test/matches.js';
import { preference, quickSetup, writeMatch } from '../index.js';

async function played(store, match, moves) {
  const { host } = await hosted(match, { store });
  await playAll(host, moves);
  return host;
}

test('Continue is the match played last, when two windows take turns', async () => {
  const { store, files } = windowOn();
  const first = await played(store, matchOf('tictactoe', PEOPLE), 'b2');
  await played(windowOn(files).store, matchOf('gomoku', PEOPLE), 'h8');
  await playAll(first, 'a1');
  expect(movesOf(await windowOn(files).store.unfinished())).toBe('b2 a1');
});

test('every move is saved at once, and Continue brings the match back', async () => {
  const { store, files } = windowOn();
  const host = await played(
    store,
    matchOf('tictactoe', PEOPLE, { wins: 2 }),
    `${STARTER_WINS} next b2`,
  );
  const match = await windowOn(files).store.unfinished();
  expect([match.id, match.rounds.length, movesOf(match)]).toEqual([host.state.match.id, 2, 'b2']);
});

test('a finished game is in the history, and not offered to continue', async () => {
  const { store } = windowOn();
  await played(store, matchOf('tictactoe', PEOPLE), STARTER_WINS);
  expect([await store.unfinished(), await listedMoves(store)]).toEqual([null, [STARTER_WINS]]);
});

test('untouched boards do not hide the unfinished game, nor do those of the first release', async () => {
  const { store, files } = windowOn();
  await played(store, matchOf('gomoku', PEOPLE), 'h8');
  await played(store, matchOf('tictactoe', PEOPLE), `${STARTER_WINS} next`);
  for (let count = 0; count < 30; count++) {
    const board = matchOf('quarto', PEOPLE);
    files.set(`matches/${board.id}.inarow`, writeMatch(board)).set('latest', board.id);
  }
  expect(movesOf(await store.unfinished())).toBe('h8');
});

test('a new board is kept until something else is played', async () => {
  const { store } = windowOn();
  const board = matchOf('quarto', PEOPLE);
  await store.keepNewBoard(board);
  expect((await store.newBoard()).id).toBe(board.id);
  await played(store, matchOf('gomoku', PEOPLE), 'h8');
  expect(await store.newBoard()).toBe(null);
});

test('an untouched board that the first release stored is the new board', async () => {
  const board = matchOf('quarto', PEOPLE);
  const files = new Map([[`matches/${board.id}.inarow`, writeMatch(board)]]).set(
    'latest',
    board.id,
  );
  expect((await windowOn(files).store.newBoard()).id).toBe(board.id);
});

test('a rematch leaves the old match whole', async () => {
  const { store } = windowOn();
  await played(store, matchOf('tictactoe', PEOPLE, { wins: 1 }), `${STARTER_WINS} next b2`);
  expect(await listedMoves(store)).toEqual(['b2', STARTER_WINS]);
});

test('a start reads the same few files however long the history is', async () => {
  const { store, files } = windowOn();
  for (let game = 0; game < 50; game++)
    await store.add(after(matchOf('tictactoe', PEOPLE), STARTER_WINS));
  let reads = 0;
  await windowOn(files, { read: (key) => (reads++, files.get(key) ?? null) }).store.unfinished();
  expect(reads).toBeLessThanOrEqual(12);
});

test('a storage that fails gives one warning, and saves again once it can', async () => {
  const files = new Map();
  let isFull = false;
  const write = (key, text) => {
    if (isFull) throw new Error('no space left');
    files.set(key, text);
  };
  const { store, warnings } = windowOn(files, { write });
  const host = await played(store, matchOf('tictactoe', PEOPLE), 'b2');
  isFull = true;
  await playAll(host, 'a1 a2');
  await store.settings.remember({ preferences: { theme: 'dark' } });
  expect(warnings).toEqual([expect.stringContaining('no space left')]);
  expect([host.state.isStored, store.problem]).toEqual([
    false,
    expect.stringContaining('cannot be saved'),
  ]);
  isFull = false;
  await playAll(host, 'a3');
  expect([await listedMoves(store), store.problem]).toEqual([['b2 a1 a2 a3'], null]);
});

describe.each([
  ['a match', 'matches/20260101000000000-a.inarow', '[Game "tictactoe"][FormatVersion "99"]'],
  ['the settings', 'settings.json', '{"version":2}'],
])('%s', (_, key, newer) => {
  async function startWith(text) {
    const opened = windowOn(new Map([[key, text]]));
    expect(await opened.store.unfinished()).toBeNull();
    expect((await opened.store.settings.read()).setup).toBeNull();
    await opened.store.settings.remember({ setup: quickSetup() });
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
  const { store, files } = windowOn();
  await store.settings.remember({ setup: quickSetup('quarto'), preferences: { theme: 'dark' } });
  await store.settings.remember({ preferences: { labels: 'runes' } });
  const settings = await windowOn(files).store.settings.read();
  expect(settings.setup).toEqual(quickSetup('quarto'));
  expect(preference(settings, 'theme', ['auto', 'dark'])).toBe('dark');
  expect(preference(settings, 'labels', ['numbers', 'names'])).toBe('numbers');
});

test('settings never name a program to start', async () => {
  const { store } = windowOn();
  await store.settings.remember({ setup: quickSetup('quarto', 'ugi:./bot') });
  expect((await store.settings.read()).setup).toBeNull();
});
