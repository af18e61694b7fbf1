import { spawn, spawnSync, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import type { Writable } from 'node:stream';

/** Linux lists each thread's children. Elsewhere, and for a process that is gone, there are none. */
function descendantsOf(pid: number): number[] {
  try {
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').split(' '))
      .filter((word) => word.trim() !== '')
      .map(Number)
      .flatMap((child) => [child, ...descendantsOf(child)]);
  } catch {
    return [];
  }
}

/** A program leads a process group. These are it, and the groups its descendants may have made. */
export const familyOf = (pid: number): number[] => [pid, ...descendantsOf(pid)];

/** Ends the process groups that these processes lead. */
export function killGroups(leaders: Iterable<number>): void {
  for (const pid of leaders) {
    try {
      if (process.platform === 'win32') spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
      else process.kill(-pid, 'SIGKILL');
    } catch {
      // It leads no group, or the group has ended already.
    }
  }
}

/** Reads `PID` to watch a group and `-PID` to forget it. When its input ends, it kills the rest. */
const WARDEN_SOURCE = `
const watched = new Set();
require('readline').createInterface({ input: process.stdin })
  .on('line', (line) => (line < 0 ? watched.delete(-line) : watched.add(+line)))
  .on('close', () => watched.forEach((pid) => {
    try { process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL'); } catch {}
  }));`;

/**
 * Programs run in groups of their own, where Ctrl-C does not reach them. If this process dies
 * without closing them, even of SIGKILL, the warden sees its pipe close and ends them.
 */
export class Warden {
  static #shared: Warden | undefined;
  readonly #watched = new Set<number>();
  readonly #process: ChildProcessByStdio<Writable, null, null>;
  readonly #exited: Promise<unknown>;
  readonly #killAll = (): void => killGroups([...this.#watched].flatMap(familyOf));
  #users = 0;

  private constructor() {
    this.#process = spawn(process.execPath, ['--input-type=commonjs', '-e', WARDEN_SOURCE], {
      stdio: ['pipe', 'ignore', 'ignore'],
      env: { ...process.env, NODE_OPTIONS: '' },
      detached: true,
      windowsHide: true,
    });
    // Play can go on without a warden: it is only the last resort.
    this.#exited = once(this.#process, 'exit').catch(() => undefined);
    this.#process.stdin.on('error', () => undefined);
    process.on('exit', this.#killAll);
  }

  /** One warden serves a whole thread, until every user has called `release`. */
  static acquire(): Warden {
    const warden = (Warden.#shared ??= new Warden());
    warden.#users++;
    return warden;
  }

  watch(pid: number): void {
    this.#watched.add(pid);
    this.#process.stdin.write(`${pid}\n`);
  }

  forget(pid: number): void {
    this.#watched.delete(pid);
    this.#process.stdin.write(`-${pid}\n`);
  }

  async release(): Promise<void> {
    if (--this.#users > 0) return;
    Warden.#shared = undefined;
    process.off('exit', this.#killAll);
    this.#killAll();
    this.#process.kill('SIGKILL');
    await this.#exited;
  }
}
