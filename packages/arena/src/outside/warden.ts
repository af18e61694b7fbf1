import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import type { Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { entryFile } from '../entries.js';
import { killPrograms } from './process-tree.js';

/**
 * Programs run in groups of their own, where Ctrl-C does not reach them. If this process dies
 * without closing them, even of SIGKILL, the warden sees its pipe close and ends them.
 */
export class Warden {
  static #shared: Warden | undefined;
  readonly #watched = new Map<number, string>();
  readonly #process: ChildProcessByStdio<Writable, null, null>;
  readonly #exited: Promise<unknown>;
  readonly #killAll = (): void => killPrograms(this.#watched);
  #users = 0;

  private constructor() {
    this.#process = spawn(process.execPath, [fileURLToPath(entryFile('arena-warden'))], {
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

  watch(pid: number, mark: string): void {
    this.#watched.set(pid, mark);
    this.#process.stdin.write(`${pid} ${mark}\n`);
  }

  forget(pid: number): void {
    this.#watched.delete(pid);
    this.#process.stdin.write(`${pid}\n`);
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
