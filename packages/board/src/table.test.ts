import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Table } from './table.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** An open table, whose bot moves when the test says so. */
function tableWith(attributes) {
  const seen = { scene: null, events: [], searches: [] };
  const run = (_, request) =>
    new Promise((resolve, reject) => seen.searches.push({ ...request, resolve, reject }));
  const note = (detail) => seen.events.push(detail.move ?? detail.at);
  const table = new Table({ run }, { show: (next) => (seen.scene = next), move: note, step: note });
  async function set(values) {
    for (const [name, text] of Object.entries(values)) table.set(name, text);
    await vi.runAllTimersAsync();
  }
  async function answer(move, search = seen.searches.at(-1)) {
    search.resolve(move);
    await vi.runAllTimersAsync();
  }
  void set(attributes);
  table.open();
  return { table, seen, set, answer };
}

test('a board without an opponent takes no move', () => {
  const { table, seen } = tableWith({});
  expect([table.play('b2'), seen.events, seen.scene.acceptsMove]).toEqual([null, [], false]);
});

test('the bot has every seat but that of the person', async () => {
  const { table, seen, answer } = tableWith({
    game: 'mnk:size=5,players=3',
    opponent: 'easy',
    seat: '3',
  });
  expect(table.play('c3')).toBe('It is not your turn');
  await answer('a1');
  await answer('a2');
  expect([table.play('c3'), seen.events]).toEqual([null, ['a1', 'a2', 'c3']]);
});

test.each([{ moves: '' }, { game: 'gomoku' }, { opponent: 'human' }, { seat: '2' }, { at: 'x' }])(
  'a search that %o overtakes is stopped, and its move is dropped',
  async (change) => {
    const { table, seen, set, answer } = tableWith({ moves: '', opponent: 'hard' });
    table.play('a1');
    await set(change);
    await answer('b2');
    expect([seen.searches[0].signal.aborted, seen.events]).toEqual([true, ['a1']]);
  },
);

test('other attributes keep the game and its search, even after one was wrong', async () => {
  const { table, seen, set } = tableWith({ opponent: 'hard' });
  table.play('a1');
  await set({ controls: '' });
  expect(seen.searches.map(({ signal }) => signal.aborted)).toEqual([false]);
  await set({ opponent: 'nobody', at: '0' });
  expect(seen.scene).toContain('"opponent"');
  await set({ opponent: 'human' });
  expect([seen.scene.last.moves, seen.scene.position.moves]).toEqual([['a1'], []]);
});

test('the game goes on while an earlier position is on show', async () => {
  const { table, seen, answer } = tableWith({ opponent: 'hard' });
  table.play('a1');
  table.stepTo(0);
  await answer('b2');
  expect(table.play('c3')).toBe('Go to the last position to play on');
  for (const at of [-1, 3, 0, 2]) table.stepTo(at);
  table.play('c3');
  expect(seen.events).toEqual(['a1', 0, 'b2', 2, 'c3']);
});

test('a page may set `at` to any step that it has been told of', async () => {
  const { table, seen, set } = tableWith({ opponent: 'human' });
  for (const move of ['a1', 'b2', 'c3']) table.play(move);
  await set({ at: '2' });
  expect(seen.scene.position.moves).toEqual(['a1', 'b2']);
  table.playAgain();
  await set({ controls: '' });
  expect(seen.scene.acceptsMove).toBe(true);
  await set({ at: '2' });
  expect(seen.scene).toContain('"at"');
});

test('playing again goes back to the given moves', () => {
  const { table, seen } = tableWith({ moves: 'a1 b1 a2 b2', opponent: 'human' });
  table.play('a3');
  table.playAgain();
  expect([seen.events, seen.scene.acceptsMove]).toEqual([['a3', 4], true]);
});

test('a closed table asks no bot until it opens', async () => {
  const { table, seen, set } = tableWith({ opponent: 'hard', seat: '2' });
  table.close();
  await set({ game: 'gomoku' });
  expect(seen.searches.map(({ signal }) => signal.aborted)).toEqual([true]);
  table.open();
  expect(seen.searches[1].position.legalMoves).toHaveLength(225);
});

test('a bot that has failed is asked again only on request', async () => {
  const { table, seen, answer } = tableWith({ opponent: 'hard', seat: '2' });
  seen.searches[0].reject(new Error('no memory'));
  await vi.runAllTimersAsync();
  expect([seen.scene.failure, seen.searches.length]).toEqual(['no memory', 1]);
  table.retry();
  await answer('b2');
  expect([seen.scene.failure, seen.events]).toEqual([null, ['b2']]);
});
