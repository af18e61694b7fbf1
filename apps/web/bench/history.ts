import { chromium } from '@playwright/test';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DESKTOP, launchOptions } from '../e2e/chromium.js';
import { randomHistory } from '../e2e/records.js';
import { User } from '../e2e/user.js';
import { verdict } from './verdict.js';

const GAMES = 10_000;
const MOST_GAMES = 50_000;
const HEAP_BUDGET_MB = 200;
const SAMPLE_MS = 100;
const STARTS = 5;
const PATIENCE_MS = 900_000;

/** Opens a browser on a profile that lasts, as a user does on another day. */
async function visit<Value>(
  profile: string,
  site: string,
  act: (user: User) => Promise<Value>,
): Promise<Value> {
  const options = { ...launchOptions, ...DESKTOP, serviceWorkers: 'block' } as const;
  const context = await chromium.launchPersistentContext(profile, options);
  context.setDefaultTimeout(PATIENCE_MS);
  try {
    return await act(new User(await context.newPage(), site, false));
  } finally {
    await context.close();
  }
}

/** Milliseconds, by the page's own clock, until Home offers the unfinished game. */
async function start({ page, site }: User): Promise<number> {
  await page.goto(site, { waitUntil: 'commit' });
  const offered = await page.waitForFunction(
    () => document.querySelector('.resume') && performance.now(),
  );
  return (await offered.jsonValue())!;
}

async function seconds(work: Promise<unknown>): Promise<string> {
  const begun = performance.now();
  await work;
  return `${((performance.now() - begun) / 1000).toFixed(1)} s`;
}

async function checkCounted({ page }: User, games: number): Promise<void> {
  const tallies = await page.locator('.tallies td').allTextContents();
  const stored = tallies.reduce((sum, count) => sum + Number(count), 0);
  if (stored !== games) throw new Error(`only ${stored} games were stored`);
}

async function fill(user: User): Promise<void> {
  const { page } = user;
  const text = randomHistory(GAMES, ['tictactoe', 'ultimate', 'quarto', 'mnk:size=9,k=5']);
  await user.open();
  await user.drop(text);
  console.log(`  import       ${await seconds(page.waitForURL(/history$/))}`);
  await page.reload({ waitUntil: 'commit' });
  const [listed, counted] = await Promise.all([
    seconds(page.locator('a[href^="#/replay"]').first().waitFor()),
    seconds(page.locator('.tallies[aria-busy=false]').waitFor()),
  ]);
  await checkCounted(user, GAMES);
  console.log(`  History page ${listed} to list the newest, ${counted} to count them all`);
}

/** Compares the start with a long history and with none, each in a browser that has just opened. */
export async function benchHistory(site: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'inarow-bench-'));
  const profiles = [join(folder, 'long'), join(folder, 'none')];
  try {
    console.log(`A history of ${GAMES} games:`);
    await visit(profiles[0]!, site, fill);
    for (const profile of profiles)
      await visit(profile, site, (user) => user.keep('tictactoe&moves=b2'));
    const times = profiles.map((): number[] => []);
    for (let run = 0; run < STARTS; run++) {
      for (const [at, profile] of profiles.entries())
        times[at]!.push(await visit(profile, site, start));
    }
    const [long, none] = times.map((all) => all.sort((a, b) => a - b)[STARTS >> 1]!.toFixed(0));
    console.log(`  start        ${long} ms, and ${none} ms with no history (median of ${STARTS})`);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** The page's JavaScript heap in MB: its largest while History counts, and what stays in use. */
async function heapOfHistory(user: User): Promise<{ peak: number; kept: number }> {
  const { page } = user;
  const browser = await page.context().newCDPSession(page);
  const heap = async (): Promise<number> =>
    (await browser.send('Runtime.getHeapUsage')).usedSize / 1e6;
  await user.open('#/history');
  let peak = 0;
  do {
    await sleep(SAMPLE_MS);
    peak = Math.max(peak, await heap());
  } while ((await page.locator('.tallies[aria-busy=false]').count()) === 0);
  await checkCounted(user, MOST_GAMES);
  await browser.send('HeapProfiler.collectGarbage');
  return { peak, kept: await heap() };
}

/** Imports as many games as one file may hold, and opens History in a browser that starts anew. */
export async function benchMemory(site: string): Promise<void> {
  const profile = await mkdtemp(join(tmpdir(), 'inarow-bench-'));
  try {
    await visit(profile, site, async (user) => {
      await user.open();
      await user.drop(randomHistory(MOST_GAMES, ['ultimate']));
      await user.page.waitForURL(/history$/);
    });
    const { peak, kept } = await visit(profile, site, heapOfHistory);
    console.log(`History's JavaScript heap with ${MOST_GAMES} games of Ultimate:`);
    console.log(`  ${peak.toFixed(0)} MB at most (${verdict(peak, HEAP_BUDGET_MB)})`);
    console.log(`  ${kept.toFixed(0)} MB after a garbage collection`);
  } finally {
    await rm(profile, { recursive: true, force: true });
  }
}
