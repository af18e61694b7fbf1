// How fast the built command starts, and how fast it answers a key while `max` is thinking.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { KEYS, PROGRAM, Terminal } from '../test/pty.js';

const STARTS = 21;
const PRESSES = 100;

const homes = mkdtempSync(join(tmpdir(), 'inarow-bench-'));
const freshHome = () => mkdtempSync(join(homes, 'home-'));
const quantile = (times, part) =>
  times.toSorted((a, b) => a - b)[Math.floor(part * (times.length - 1))];
const ms = (time) => `${time.toFixed(0).padStart(4)} ms`;

function timeToExit(args) {
  const start = performance.now();
  const { status } = spawnSync(process.execPath, args);
  if (status !== 0) throw new Error(`node ${args.join(' ')} exited with ${status}`);
  return performance.now() - start;
}

/** Every game is finished, so a start looks as far as it ever does for one to continue. */
function homeWithHistory(games) {
  const home = freshHome();
  const game = ['play', 'ultimate', '-p', 'random', '-p', 'random', '--seed', '1'];
  const save = join(home, 'game.inarow');
  spawnSync(process.execPath, [PROGRAM, ...game, '--save', save], { env: { INAROW_HOME: home } });
  const record = readFileSync(save);
  for (let copy = 1; copy < games; copy++) {
    writeFileSync(join(home, 'matches', `${String(copy).padStart(17, '0')}-a.inarow`), record);
  }
  return home;
}

async function timeToFrame(args, text, home = freshHome()) {
  const terminal = new Terminal(args, { home });
  await terminal.shows(text);
  const time = performance.now() - terminal.startedAt;
  await terminal.kill();
  return time;
}

/** Games in which the bot thinks for as long as it is let. */
const SEARCHES = {
  // The default Ultimate is played from a known strategy, with no thinking.
  ultimate: ['ultimate:won=closed', '-p', 'max'],
  gomoku: ['gomoku', '-p', 'max', '--moves', 'h8 i9 k6 g10'],
  // Max settles any Quarto position too soon for so many keys.
  'quarto, mcts': ['quarto', '-p', 'mcts', '--moves', 'TBQD a1 SWCH'],
};

async function keyTimes(game, columns, rows) {
  const args = ['play', ...SEARCHES[game], '-p', 'human', '--time', '600000'];
  const terminal = new Terminal(args, { home: freshHome(), columns, rows });
  await terminal.shows('is thinking');
  const times = [];
  for (let press = 0; press < PRESSES; press++) {
    await sleep(40);
    const typing = press % 2 === 0;
    const start = performance.now();
    await terminal.press(typing ? 'c' : KEYS.backspace, (text) => text.includes('› c') === typing);
    times.push(performance.now() - start);
  }
  if (!terminal.text.includes('is thinking'))
    throw new Error(`the bot stopped thinking in ${game}`);
  await terminal.kill();
  return times;
}

console.log(
  `Node ${process.version}, ${cpus().length} x ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}\n`,
);

const [shortHistory, longHistory] = [20, 10_000].map(homeWithHistory);
const starts = {
  'node -e 0': () => timeToExit(['-e', '0']),
  'inarow --version': () => timeToExit([PROGRAM, '--version']),
  'first frame, menu': () => timeToFrame([], 'Quick play'),
  'menu, 20 games': () => timeToFrame([], 'Quick play', shortHistory),
  'menu, 10,000 games': () => timeToFrame([], 'Quick play', longHistory),
  'first frame, game': () => timeToFrame(['play'], 'to move'),
};
const samples = Object.keys(starts).map(() => []);
// In turns, so that a change in the machine's load falls on all alike.
for (let round = 0; round < STARTS; round++) {
  for (const [at, measure] of Object.values(starts).entries()) samples[at].push(await measure());
}
const medians = samples.map((times) => quantile(times, 0.5));
console.log(`Start-up, median of ${STARTS}`);
for (const [at, name] of Object.keys(starts).entries()) {
  console.log(
    `  ${name.padEnd(20)}${ms(medians[at])}  ${(medians[at] / medians[0]).toFixed(1)} x Node`,
  );
}

console.log(
  `\nA key while max (or the bot named) is thinking, ${PRESSES} presses: median, 95th percentile, worst`,
);
for (const [game, columns, rows] of [
  ['ultimate', 80, 24],
  ['quarto, mcts', 80, 24],
  ['gomoku', 80, 24],
  ['ultimate', 160, 48],
]) {
  const times = await keyTimes(game, columns, rows);
  const figures = [0.5, 0.95, 1].map((part) => ms(quantile(times, part)));
  console.log(`  ${`${game} ${columns}x${rows}`.padEnd(20)}${figures.join('  ')}`);
}
rmSync(homes, { recursive: true });
