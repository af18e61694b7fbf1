import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { codeOf } from '../cli/files.js';
import { companionOf, realPath, statOf } from './paths.js';

/** A lock that is older than this was left by a process that was killed or suspended. */
const STALE_MS = 3000;
const PATIENCE_MS = 20_000;
const RETRY_MS = 3;

// Importing proper-lockfile makes every fatal signal wait for the event loop, so Ctrl-C never
// interrupts a job. It would also end the process on this signal, which Node ignores so that a
// write beyond the limit on file size fails like any other.
process.on('SIGXFSZ', () => undefined);

/** Throws if another process has taken the lock over, and the job is then run again. */
export type Confirm = () => void;

class LockLost extends Error {}

/** The function that releases the lock, or null if another process holds it. */
function tryLock(folder: string, stale: number): (() => void) | null {
  try {
    // The default for a lost lock is to throw from a timer. Here `Confirm` reports it instead.
    const onCompromised = (): void => undefined;
    const options = { lockfilePath: folder, realpath: false, update: STALE_MS, onCompromised };
    return lockfile.lockSync(folder, { ...options, stale });
  } catch (error) {
    if (codeOf(error) === 'ELOCKED') return null;
    throw error;
  }
}

function acquire(folder: string): (() => void) | null {
  const release = tryLock(folder, Infinity);
  if (release || Date.now() - (statOf(folder)?.mtimeMs ?? Infinity) <= STALE_MS) return release;
  // If two processes cleared a stale lock at once, the second could remove the first one's new lock.
  const releaseTurn = tryLock(`${folder}-turn`, STALE_MS);
  try {
    return releaseTurn && tryLock(folder, STALE_MS);
  } finally {
    releaseTurn?.();
  }
}

/**
 * Runs a job under a lock, and again if it loses the lock. So that one loop serves callers that block
 * and callers that wait, it yields each step to its caller, which gives back the step's value.
 */
function* underLock<Value>(
  folder: string,
  job: (confirm: Confirm) => Value | Promise<Value>,
  pause: () => unknown,
): Generator<unknown, Value> {
  for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline;) {
    const release = acquire(folder);
    if (!release) {
      yield pause();
      continue;
    }
    const takenAt = statOf(folder)?.mtimeMs;
    const isOurs = (): boolean => statOf(folder)?.mtimeMs === takenAt;
    const confirm = (): void => {
      if (!isOurs()) throw new LockLost();
    };
    try {
      return (yield job(confirm)) as Value;
    } catch (error) {
      if (!(error instanceof LockLost)) throw error;
    } finally {
      if (isOurs()) release();
    }
  }
  throw new Error(`another program holds the lock ${folder}`);
}

function holding<Value>(folder: string, job: (confirm: Confirm) => Value): Value {
  const block = (): unknown =>
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  const steps = underLock(folder, job, block);
  let step = steps.next();
  while (!step.done) step = steps.next(step.value);
  return step.value;
}

/** Like {@link withLock}, for a short asynchronous job. The process goes on while it waits. */
export async function withLockAsync<Value>(
  path: string,
  job: (confirm: Confirm) => Promise<Value>,
): Promise<Value> {
  const steps = underLock(companionOf(realPath(path), 'lock'), job, () => setTimeout(RETRY_MS));
  let step = steps.next();
  while (!step.done) {
    step = await Promise.resolve(step.value).then(
      (value) => steps.next(value),
      (error: unknown) => steps.throw(error),
    );
  }
  return step.value;
}

/**
 * Runs a synchronous job while no other copy of the program can run one on the same file, by any
 * path. It blocks until the lock is free, and throws if that never happens. The file need not exist.
 * A process that is suspended loses its lock, so a job calls `confirm` just before it writes.
 */
export function withLock<Value>(path: string, job: (confirm: Confirm) => Value): Value {
  const file = realPath(path);
  return holding(companionOf(file, 'lock'), (confirm) => {
    const stats = statOf(file);
    if (!stats?.isFile() || stats.nlink === 1) return job(confirm);
    // Hard links share no name and no folder, so they meet at a lock named after the file's number.
    return holding(join(tmpdir(), `inarow-${stats.dev}-${stats.ino}.lock`), (confirmShared) =>
      job(() => {
        confirm();
        confirmShared();
      }),
    );
  });
}
