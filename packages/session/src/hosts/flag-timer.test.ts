import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { hosted, matchOf, movesOf, PEOPLE, playAll, windowOn } from '../../test/matches.js';
import { currentRound, playMove, timesLeft } from '../index.js';

const environment = { now: () => Date.now(), random: () => 0.5 };
const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);
const secondsOf = ({ state }) => timesLeft(state.round, Date.now()).map((ms) => ms / 1000);

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => void vi.useRealTimers());

async function begun(options = {}) {
  const { store } = windowOn();
  const match = matchOf('tictactoe', PEOPLE, { clock: '1+0' });
  const { host } = await hosted(match, { environment, store, ...options });
  await playAll(host, 'b2 a1');
  return { host, store, id: match.id };
}

test('a round ends by itself when the time is up, and is stored so', async () => {
  const { host, store, id } = await begun();
  await pass(59.9);
  expect(host.state.phase).toBe('playing');
  await pass(0.1);
  await host.settled();
  expect(currentRound(await store.load(id))).toMatchObject({ result: 2, termination: 'time' });
});

test('a move that overtakes a late timer loses on time all the same', async () => {
  const { host } = await begun();
  vi.setSystemTime(Date.now() + 61_000);
  expect((await playMove(host, 'c3')).error.message).toBe('the time is up');
  expect([movesOf(host.state.match), host.state.round.termination]).toEqual(['b2 a1', 'time']);
});

test('the clock stands still while the game is off the screen, or closed', async () => {
  const { host, store, id } = await begun();
  await pass(10);
  await host.send({ type: 'away' });
  await pass(600);
  await host.send({ type: 'back' });
  await pass(5);
  await host.close();
  await pass(600);
  const again = await hosted(await store.load(id), { environment, store });
  await pass(1);
  expect(secondsOf(again.host)).toEqual([44, 60]);
});

test('a built-in bot is given a share of its time, and cannot lose on it', async () => {
  const match = matchOf('tictactoe', ['human', 'max'], { clock: '3s+0' });
  const { host, thinker } = await hosted(match, { environment });
  await playAll(host, 'b2');
  await thinker.reply('a1');
  await playAll(host, 'c3');
  const { time } = thinker.requests.at(-1).settings;
  expect(time).toBeLessThanOrEqual(1000);
  await pass(60);
  await thinker.reply('a3');
  await host.settled();
  expect([movesOf(host.state.match), secondsOf(host)]).toEqual([
    'b2 a1 c3 a3',
    [3, 3 - time / 1000],
  ]);
});
