// Measures the built app: its first load, the main thread while `max` thinks, and a long history.
// Arguments name the parts to run, as in `npm run bench -- size memory`.
import { chromium } from '@playwright/test';
import { DESKTOP, launchOptions } from '../e2e/chromium.js';
import { FIRST_LOAD_KB, gzippedKb, serveSite } from '../e2e/site.js';
import { User } from '../e2e/user.js';
import { benchHistory, benchMemory } from './history.js';
import { verdict } from './verdict.js';

const BUDGET_MS = 50;
const MOVES_WATCHED = 6;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds by the clock, and on a core. They differ when the machine is busy. */
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

const site = await serveSite();
const browser = await chromium.launch(launchOptions);

async function newUser(): Promise<User> {
  return new User(await browser.newPage({ ...DESKTOP, serviceWorkers: 'block' }), site.url, false);
}

async function firstLoadKb(): Promise<number> {
  const { page } = await newUser();
  const scripts: string[] = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  await page.goto(site.url, { waitUntil: 'networkidle' });
  await page.close();
  return gzippedKb(scripts);
}

/** The main thread's tasks while two `max` bots play, from the loading of the worker on. */
async function tasksWhileThinking(game: string): Promise<TraceEvent[]> {
  const user = await newUser();
  let startBots!: () => void;
  const tracing = new Promise<void>((resolve) => (startBots = resolve));
  await user.page.route('**/search-worker-*.js', (route) => tracing.then(() => route.continue()));
  await user.open();
  await user.start(game, 'Max', 'Max');
  await user.status.waitFor();
  // Polling by CSS alone keeps Playwright's own work in the page small.
  const lastMove = user.page.locator(`[data-at="${MOVES_WATCHED}"]`);
  await lastMove.count();

  await browser.startTracing(user.page, { categories: ['disabled-by-default-devtools.timeline'] });
  startBots();
  await lastMove.waitFor({ timeout: 120_000 });
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  await user.page.close();

  const mains = events.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = events.filter(
    ({ name, pid, tid }) =>
      name === 'RunTask' && mains.some((main) => main.pid === pid && main.tid === tid),
  );
  if (tasks.length === 0) throw new Error('the trace holds no task of the main thread');
  return tasks;
}

async function benchSize(): Promise<void> {
  const kb = await firstLoadKb();
  console.log(
    `First load: ${kb.toFixed(1)} kB of gzipped JavaScript (${verdict(kb, FIRST_LOAD_KB)})`,
  );
}

async function benchThinking(): Promise<void> {
  console.log(`Longest main-thread task while max plays ${MOVES_WATCHED} moves:`);
  for (const game of ['Tic-tac-toe', 'Ultimate', 'Quarto', 'Gomoku']) {
    const tasks = await tasksWhileThinking(game);
    const [clock, core] = (['dur', 'tdur'] as const).map(
      (time) => tasks.reduce((most, task) => Math.max(most, task[time] ?? 0), 0) / 1000,
    ) as [number, number];
    const figures = `${clock.toFixed(1)} ms (${verdict(clock, BUDGET_MS)}), ${core.toFixed(1)} ms of CPU`;
    console.log(`  ${game.padEnd(12)} ${figures}`);
  }
}

const PARTS = {
  size: benchSize,
  thinking: benchThinking,
  history: benchHistory,
  memory: benchMemory,
};

try {
  const wanted = process.argv.slice(2);
  const unknown = wanted.find((name) => !(name in PARTS));
  if (unknown) throw new Error(`${unknown} is not one of ${Object.keys(PARTS).join(', ')}`);
  for (const [name, bench] of Object.entries(PARTS)) {
    if (wanted.length === 0 || wanted.includes(name)) await bench(site.url);
  }
} finally {
  await browser.close();
  await site.close();
}
