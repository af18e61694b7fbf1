import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';

const BOT = fileURLToPath(new URL('bot.js', import.meta.url));
const BRAIN = fileURLToPath(new URL('brain.js', import.meta.url));

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

/** The spec of the test bot. */
export const botSpec = (protocol, fault = 'none', pidFile = '') =>
  `${protocol}:"${process.execPath}" "${BOT}" ${protocol} ${fault} "${pidFile}"`;

/** The spec of the test brain, with its answers to `SWAP2BOARD`. */
export const brainSpec = (manner = 'plain', ...answers) =>
  `gomocup:${[process.execPath, BRAIN, manner, ...answers].map((word) => `"${word}"`).join(' ')}`;

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // An orphan stays a zombie in a container whose first process reaps nothing.
    return !existsSync('/proc') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** A file in which bots note their processes, and ways to ask after them. */
export function processRegister() {
  const folder = mkdtempSync(join(tmpdir(), 'inarow-'));
  const file = join(folder, 'pids');
  const pids = () => (existsSync(file) ? readFileSync(file, 'utf8').match(/\d+/g) : []) ?? [];
  const running = () => pids().map(Number).filter(isRunning);
  onTestFinished(() => {
    for (const pid of running()) process.kill(pid, 'SIGKILL');
    rmSync(folder, { recursive: true });
  });
  async function expectNoneLeft() {
    expect(pids()).not.toEqual([]);
    await eventually(() => expect(running()).toEqual([]));
  }
  return { file, running, expectNoneLeft };
}
