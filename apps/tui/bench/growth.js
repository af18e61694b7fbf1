// How time and memory grow with the rounds of a match, and with the games in the history.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KEYS, PROGRAM, Terminal } from '../test/pty.js';

const folder = mkdtempSync(join(tmpdir(), 'inarow-bench-'));
const freshHome = () => mkdtempSync(join(folder, 'home-'));
const seconds = (ms) => `${(ms / 1000).toFixed(1).padStart(6)} s`;

function inarow(args, home) {
  const start = performance.now();
  const options = { cwd: home, env: { INAROW_HOME: home }, stdio: 'ignore' };
  const { status } = spawnSync(process.execPath, [PROGRAM, ...args], options);
  if (status !== 0) throw new Error(`inarow ${args.join(' ')} exited with ${status}`);
  return performance.now() - start;
}

for (const extra of [[], ['--save', 'match.inarow']]) {
  console.log(`play -p simple -p random --wins N --seed 1 ${extra.join(' ')}`);
  for (const wins of [20, 200, 99, 999]) {
    const args = ['play', '-p', 'simple', '-p', 'random', '--wins', `${wins}`, '--seed', '1'];
    console.log(
      `  ${String(wins).padStart(6)} wins ${seconds(inarow([...args, ...extra], freshHome()))}`,
    );
  }
}

/** A home with that many different games of Ultimate between a person and Easy. */
function homeWithHistory(games) {
  const home = freshHome();
  const bots = ['-p', 'random', '-p', 'random', '--games', `${games}`, '--seed', '1'];
  inarow(['arena', 'ultimate', ...bots, '--save', 'all.inarow'], home);
  mkdirSync(join(home, 'matches'));
  const records = readFileSync(join(home, 'all.inarow'), 'utf8').split(/(?=\[Game )/);
  for (const [at, record] of records.entries()) {
    const text = record.replace(/\[Bot1 .*\n\[Bot2 .*/, '[Bot2 "easy"]');
    writeFileSync(join(home, 'matches', `${String(at).padStart(17, '0')}-a.inarow`), text);
  }
  return home;
}

/** The most memory that a process has had, where the system says. */
function peakMemory(pid) {
  const status = existsSync(`/proc/${pid}`) ? readFileSync(`/proc/${pid}/status`, 'utf8') : '';
  const kilobytes = /VmHWM:\s+(\d+)/.exec(status)?.[1];
  return kilobytes ? `${Math.round(kilobytes / 1000)} MB at most` : 'memory unknown';
}

console.log('History: the first rows, and every game counted');
for (const games of [5000, 50_000]) {
  const terminal = new Terminal([], { home: homeWithHistory(games) });
  await terminal.shows('Quick play');
  const lines = terminal.text.split('\n');
  const lineOf = (label) => lines.findIndex((line) => line.includes(label));
  await terminal.press(KEYS.down.repeat(lineOf('History') - lineOf('▸')), /▸ History/);
  const start = performance.now();
  await terminal.press(KEYS.enter, /▸.*Ultimate/);
  const listed = performance.now() - start;
  await terminal.shows(`${games} games`);
  const times = [listed, performance.now() - start].map(seconds).join(' ');
  console.log(`  ${String(games).padStart(6)} games ${times}  ${peakMemory(terminal.child.pid)}`);
  await terminal.kill();
}
rmSync(folder, { recursive: true });
