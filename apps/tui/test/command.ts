import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { DIST, PROGRAM } from './pty.js';

export { DIST, PROGRAM };

/** A folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'inarow-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Starts the built command on pipes. `finished` gives its status and all that it printed. */
export function start(args, { home = scratchFolder(), env = {}, cwd = home } = {}) {
  const child = spawn(process.execPath, [PROGRAM, ...args], {
    cwd,
    env: { ...process.env, INAROW_HOME: home, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  // The command need not read all its input.
  child.stdin.on('error', () => undefined);
  const finished = new Promise((done) =>
    child.on('close', (status) => done({ status, ...output })),
  );
  /** Waits until the output matches, and gives the match. */
  const prints = (pattern) =>
    new Promise((done, fail) => {
      const look = () => pattern.test(output.stdout) && done(pattern.exec(output.stdout));
      child.stdout.on('data', look);
      look();
      void finished.then((ending) => fail(new Error(`No ${pattern}: ${JSON.stringify(ending)}`)));
    });
  return { child, output, prints, finished };
}

/** Runs the built command to its end. */
export function inarow(args, { input = '', ...options } = {}) {
  const { child, finished } = start(args, options);
  child.stdin.end(input);
  return finished;
}

export const jsonLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
