import { newGame } from '@inarow/engine';
import { after } from '@inarow/engine/testing';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { verdictOfPosition } from '../../test/plain-minimax.js';
import { endgame, randomGame } from '../../test/positions.js';
import { analyse, createBot, review } from '../index.js';
import { serveHelper } from './serve-helper.js';
import { NOT_SHARED, SharedTable } from './shared-table.js';
import { setThreads } from './team.js';

/** Helpers that take turns on this thread. It gives the messages that pass either way. */
function useHelpers(count) {
  const messages = [];
  const pass = (receive) => (message) => {
    messages.push(message);
    setImmediate(() => receive(structuredClone(message)));
  };
  setThreads(count + 1, ({ onMessage }) => ({
    post: pass(serveHelper(pass(onMessage))),
    terminate() {},
  }));
  return messages;
}

const typesOf = (messages) => [...new Set(messages.map(({ type }) => type))].sort();

afterEach(() => {
  setThreads(1);
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

describe.each([
  ['shared memory', SharedArrayBuffer, ['accompany', 'stop']],
  ['nothing shared', undefined, ['accompany', 'news', 'stop']],
])('with %s', (_, memory, types) => {
  test.each([
    ['gomoku', 'h8 i9 j8 i7'],
    ['ultimate:won=closed', 'e5 d4'],
  ])('the leader in %s finds what a helper has stored', async (game, moves) => {
    vi.stubGlobal('SharedArrayBuffer', memory);
    const messages = useHelpers(1);
    const { find, store } = SharedTable.prototype;
    const writers = new Map();
    const finders = new Set();
    const controller = new AbortController();
    SharedTable.prototype.store = function (low, ...rest) {
      writers.set(low, this);
      store.call(this, low, ...rest);
    };
    SharedTable.prototype.find = function (low, high) {
      const data = find.call(this, low, high);
      if (data !== NOT_SHARED && (writers.get(low) ?? this) !== this) finders.add(this);
      if (finders.size === 2) controller.abort();
      return data;
    };
    try {
      await analyse({ position: after(game, moves), time: Infinity, signal: controller.signal });
    } finally {
      Object.assign(SharedTable.prototype, { find, store });
    }
    expect(finders.size).toBe(2);
    expect(typesOf(messages)).toEqual(types);
  });

  test.each(['ultimate:won=closed', 'mnk:size=5,k=4'])('a value in %s is a proof', async (game) => {
    vi.stubGlobal('SharedArrayBuffer', memory);
    useHelpers(2);
    for (let seed = 0; seed < 8; seed++) {
      const position = endgame(game, seed, 8000);
      const { value } = await analyse({ position, time: Infinity, lines: 1 });
      expect(value).toBe(verdictOfPosition(position).value);
    }
  });
});

test('of the levels only max takes helpers, and no search limited by nodes does', async () => {
  const messages = useHelpers(1);
  const position = after('ultimate:won=closed', 'e5 d4');
  await createBot('hard').chooseMove({ position, time: 50 });
  await analyse({ position, nodes: 1000 });
  expect(messages).toEqual([]);
  await createBot('max').chooseMove({ position, time: 5 });
  expect(typesOf(messages)).toEqual(['accompany', 'stop']);
});

describe('a review limited by nodes', () => {
  const options = { position: randomGame('ultimate:won=closed', 1).at(-1), nodes: 3000 };

  test('is the same on any number of threads', async () => {
    const alone = await review(options);
    const messages = useHelpers(2);
    expect(await review(options)).toEqual(alone);
    expect(typesOf(messages)).toEqual(['analyse', 'analysed', 'stop']);
    expect(messages.filter(({ type }) => type === 'analysed').length).toBeGreaterThan(2);
  });

  test.each([
    ['cannot start', () => JSON.parse('')],
    ['never gets ready', () => ({ post() {}, terminate() {} })],
    ['dies', ({ onError }) => ({ post: () => setImmediate(onError), terminate() {} })],
  ])('is the same when a helper %s', async (_, start) => {
    const alone = await review(options);
    setThreads(2, start);
    expect(await review(options)).toEqual(alone);
  });
});

test('an aborted review waits for no helper, and gives them back', async () => {
  const controller = new AbortController();
  const posted = [];
  // It warms up, and then hangs.
  setThreads(2, ({ onMessage }) => ({
    post({ type, id }) {
      if (posted.push(type) === 1) setImmediate(onMessage, { type: 'analysed', id, analysis: {} });
      else setImmediate(() => controller.abort());
    },
    terminate() {},
  }));
  const position = randomGame('ultimate:won=closed', 1)[20];
  const reviewing = review({ position, time: 1000, signal: controller.signal });
  await expect(reviewing).rejects.toThrow(/abort/);
  await analyse({ position, time: 1 });
  expect(posted).toEqual(['analyse', 'analyse', 'stop', 'accompany', 'stop']);
});

test('a helper analyses the set-up position that it is sent', async () => {
  const position = newGame('tictactoe', { board: 'oo./.../...,turn=1', moves: 'a1' });
  const { analysis } = await new Promise((resolve) =>
    serveHelper(resolve)({ type: 'analyse', id: 1, assignment: position.toJSON() }),
  );
  expect(analysis).toMatchObject({ best: 'c3', winIn: 1 });
});
