import { afterEach, expect, test, vi } from 'vitest';
import { Budget } from './budget.js';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function* work(budget, eachNode = () => {}) {
  while (!budget.stopped) {
    eachNode();
    if (budget.spend()) yield;
  }
  return budget.nodes;
}

/** A fresh module, on a clock that moves only when told to. */
async function onOwnClock() {
  const clock = { now: 0 };
  vi.resetModules();
  const { Budget } = await import('./budget.js');
  vi.spyOn(performance, 'now').mockImplementation(() => clock.now);
  return { clock, Budget };
}

test.each([1, 63, 64, 65, 100_003])('a limit of %i nodes is kept exactly', async (nodes) => {
  const budget = new Budget({ nodes });
  expect(await budget.run(work(budget))).toBe(nodes);
});

test('a budget with no time, or an aborted signal, is stopped from the start', () => {
  expect(new Budget({ time: 0 }).stopped).toBe(true);
  expect(new Budget({ signal: AbortSignal.abort() }).stopped).toBe(true);
  expect(new Budget({ time: 60_000 }).stopped).toBe(false);
});

test.each([0.001, 0.1, 3])('nodes of %d ms stop at the deadline, in slices', async (cost) => {
  const { clock, Budget } = await onOwnClock();
  const budget = new Budget({ time: 95 });
  const pauses = [];
  await budget.run(
    work(budget, () => (clock.now += cost)),
    () => pauses.push(clock.now),
  );
  expect(clock.now).toBeGreaterThanOrEqual(95);
  expect(clock.now).toBeLessThan(96 + cost);
  const slices = pauses.slice(1).map((at, index) => at - pauses[index]);
  expect(slices.length).toBeGreaterThan(5);
  for (const slice of slices) expect(Math.abs(slice - 10)).toBeLessThan(1 + cost);
});

test.each(['Node', 'a browser'])('in %s, a timer can abort an endless search', async (host) => {
  if (host !== 'Node') vi.stubGlobal('setImmediate', undefined);
  vi.resetModules();
  const { Budget } = await import('./budget.js');
  const budget = new Budget({ signal: AbortSignal.timeout(1) });
  await budget.run(work(budget));
  expect(budget.stopped).toBe(true);
});

test('a run of searches, each shorter than a slice, lets the event loop turn', async () => {
  const { clock, Budget } = await onOwnClock();
  let pauses = 0;
  for (let search = 0; search < 100; search++) {
    const budget = new Budget({ nodes: 10 });
    await budget.run(
      work(budget, () => (clock.now += 0.1)),
      () => pauses++,
    );
  }
  expect(pauses).toBeGreaterThanOrEqual(9);
  expect(pauses).toBeLessThanOrEqual(11);
});

test('a run of lent searches that find the time gone, and spend nothing, still ends', () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const budget = new Budget({ time: 5 });
  now = 6;
  let loans = 0;
  for (; !budget.stopped && loans < 1000; loans++) Array.from(budget.lend(100, work));
  expect(budget.stopped).toBe(true);
});
