import { newGame } from '@inarow/engine';
import { after } from '@inarow/engine/testing';
import { expect, test, vi } from 'vitest';
import { WorkerThinker } from '../index.js';
import { serveSearches } from '../worker.js';

/** A worker on this thread, behind the copying and the delay of a real one. */
function connect() {
  const workers = [];
  const later = (receive) => (message) => void setImmediate(receive, structuredClone(message));
  const thinker = new WorkerThinker((handlers) => {
    const replies = [];
    const reply = (message) => (replies.push(message), handlers.onMessage(message));
    workers.push({ ...handlers, replies });
    return { post: later(serveSearches(later(reply))), terminate() {} };
  });
  return { thinker, workers };
}

const WIN_AT_C1 = {
  position: after('tictactoe', 'a1 a2 b1 b2'),
  settings: { spec: 'hard', seed: 1 },
};

test('a search is answered from plain data', async () => {
  const { thinker } = connect();
  expect(await thinker.run('move', WIN_AT_C1)).toBe('c1');
  expect(await thinker.run('analyse', { ...WIN_AT_C1, settings: {} })).toMatchObject({
    value: 'win',
  });
});

test('a set-up position reaches the worker whole', async () => {
  const position = newGame('tictactoe', { board: 'oo./.../...,turn=1', moves: 'a1' });
  expect(await connect().thinker.run('move', { ...WIN_AT_C1, position })).toBe('c3');
});

test('a cancelled search stops, and the same worker takes the next', async () => {
  const { thinker, workers } = connect();
  const controller = new AbortController();
  const onProgress = vi.fn(() => controller.abort(new Error('enough')));
  const request = {
    position: after('ultimate:won=closed'),
    settings: { time: 600_000 },
    onProgress,
  };
  await expect(thinker.run('analyse', { ...request, signal: controller.signal })).rejects.toThrow(
    'enough',
  );
  expect(await thinker.run('move', WIN_AT_C1)).toBe('c1');
  expect([workers.length, onProgress.mock.calls.length]).toEqual([1, 1]);
  expect(workers[0].replies.filter(({ type }) => type !== 'progress')).toHaveLength(1);
});

test('a refusal keeps its code', async () => {
  const request = { ...WIN_AT_C1, settings: { spec: 'nobody', seed: 1 } };
  await expect(connect().thinker.run('move', request)).rejects.toMatchObject({
    code: 'unknown-player',
  });
});

test('a worker that dies fails its search, and is replaced', async () => {
  const { thinker, workers } = connect();
  const search = thinker.run('move', WIN_AT_C1);
  workers[0].onError(new Error('out of memory'));
  await expect(search).rejects.toThrow('out of memory');
  const next = thinker.run('move', WIN_AT_C1);
  workers[0].onError(new Error('it has exited'));
  expect([await next, workers.length]).toEqual(['c1', 2]);
});
