import { spawn, type ChildProcess } from 'node:child_process';
import type { Duplex, Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { printable, quote } from '@inarow/engine/internal';
import { readLines } from '../lines.js';
import { briefly } from '../briefly.js';
import type { Command } from './command.js';
import { familyOf, killGroups, killMarked, newMark } from './process-tree.js';
import type { Warden } from './warden.js';

/** Gets `> line` for what is sent, `< line` for answers, `! line` for standard error, `* event`. */
export type Log = (line: string) => void;

/** How to start a {@link Program}. */
export interface Launch {
  readonly command: Command;
  /** Talk over descriptor 3, and treat standard output like standard error. */
  readonly sideChannel?: boolean;
}

/** The characters that a program may write between one request and the next. */
const MOST_OUTPUT = 2_000_000;
/** How long a program has to leave by itself, and its pipes to close once it has. */
const GRACE_MS = 1000;

const SPAWN_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'no such program',
  EACCES: 'it is not an executable file',
};

/** The fault of a program that is still running, and has not answered within `limit` milliseconds. */
export class TimedOut extends Error {
  readonly limit: number;

  constructor(message: string, limit: number) {
    super(message);
    this.limit = limit;
  }
}

/** A running program, as lines to send and lines to wait for. Its first fault is its last. */
export class Program {
  readonly #child: ChildProcess;
  readonly #requests: Writable | undefined;
  readonly #log: Log | undefined;
  readonly #closed: Promise<void>;
  #unread: string[] = [];
  #written = 0;
  #chatter = 0;
  #complaint: string | undefined;
  #fault: Error | undefined;
  #wake: (() => void) | undefined;

  constructor({ command, sideChannel }: Launch, warden: Warden, log?: Log) {
    const [file, ...args] = command;
    this.#log = log && ((line) => log(printable(line)));
    this.#log?.(`* starting ${command.join(' ')}`);
    const mark = newMark();
    const child = (this.#child = spawn(file, args, {
      env: { ...process.env, [mark]: '1' },
      stdio: sideChannel ? ['ignore', 'pipe', 'pipe', 'pipe'] : 'pipe',
      detached: process.platform !== 'win32',
      windowsHide: true,
    }));
    child.on('error', (error: NodeJS.ErrnoException) => {
      this.#fail(`could not run ${file}: ${SPAWN_PROBLEMS[error.code ?? ''] ?? error.message}`);
    });
    const { pid } = child;
    if (pid === undefined) {
      this.#closed = new Promise((resolve) => child.once('error', () => resolve()));
      return;
    }
    warden.watch(pid, mark);
    this.#closed = this.#followExit(pid, mark, warden);

    // A broken pipe means that the program is gone, which its exit tells better.
    for (const stream of child.stdio) stream?.on('error', () => undefined);
    const channel = sideChannel ? (child.stdio[3] as Duplex) : undefined;
    this.#requests = channel ?? child.stdin!;
    this.#listen(channel ?? child.stdout!);
    for (const stream of channel ? [child.stdout!, child.stderr!] : [child.stderr!]) {
      this.#overhear(stream);
    }
  }

  /** Why the program can no longer be talked to, if it cannot. */
  get fault(): Error | undefined {
    return this.#fault;
  }

  send(...lines: readonly string[]): void {
    this.sendEndedBy('\n', lines);
  }

  sendEndedBy(ending: string, lines: readonly string[]): void {
    if (this.#fault) return;
    this.#written = this.#chatter = 0;
    for (const line of lines) this.#log?.(`> ${line}`);
    this.#requests?.write(lines.map((line) => line + ending).join(''));
  }

  /** Waits for the first line that `read` makes something of, and passes over the others. */
  async expect<Value>(
    what: string,
    limit: number,
    read: (line: string) => Value | undefined,
  ): Promise<Value> {
    let last: string | undefined;
    let immediate: NodeJS.Immediate | undefined;
    const giveUp = (): void => {
      // Its pipes may still be open in a child's hands, but its exit is then the fault to tell of.
      if (this.#hasExited) return;
      const instead = last === undefined ? '' : `; its last line was ${quote(last)}`;
      this.kill(
        new TimedOut(`timed out: no ${what} within ${Math.round(limit)} ms${instead}`, limit),
      );
    };
    // If this thread was the slow one, the answer is in the pipe already: read that first.
    const timer = setTimeout(() => (immediate = setImmediate(giveUp)), limit);
    try {
      for (;;) {
        const lines = this.#unread;
        for (const [index, line] of lines.entries()) {
          const value = read((last = line));
          if (value === undefined) continue;
          this.#unread = lines.slice(index + 1);
          return value;
        }
        this.#unread = [];
        if (this.#fault) throw this.#fault;
        await new Promise<void>((resolve) => (this.#wake = resolve));
      }
    } finally {
      clearTimeout(timer);
      clearImmediate(immediate);
    }
  }

  /** Resolves when the program has ended, or after `limit` if it is still running. */
  async endsWithin(limit: number): Promise<void> {
    const cancel = new AbortController();
    await Promise.race([this.#closed, sleep(limit, undefined, { signal: cancel.signal })]);
    cancel.abort();
  }

  /** Ends the program at once, with all that it started. */
  kill(reason: string | Error): void {
    this.#fail(reason);
    this.#unread = [];
    killGroups(this.#family());
  }

  /** Says farewell, closes the input, gives the program a moment, and ends whatever is left. */
  async close(farewell: () => void): Promise<void> {
    // Children that have left its group can only be found while it lives, so before the farewell.
    const strays = this.#family().slice(1);
    farewell();
    if (!this.#fault) {
      this.#requests?.end();
      await this.endsWithin(GRACE_MS);
    }
    this.kill('closed');
    killGroups(strays);
    await this.#closed;
  }

  get #hasExited(): boolean {
    return this.#child.exitCode !== null || this.#child.signalCode !== null;
  }

  #family(): number[] {
    const { pid } = this.#child;
    return pid === undefined || this.#hasExited ? [] : familyOf(pid);
  }

  #fail(reason: string | Error): void {
    if (this.#fault) return;
    this.#fault = reason instanceof Error ? reason : new Error(reason);
    this.#log?.(`* ${this.#fault.message}`);
    this.#wake?.();
  }

  #listen(answers: Readable): void {
    readLines(answers, (line) => {
      if (this.#fault) return;
      this.#log?.(`< ${line}`);
      this.#unread.push(line);
      this.#wake?.();
    });
    answers.on('data', (text: string) => {
      this.#written += text.length;
      if (this.#written <= MOST_OUTPUT || this.#fault) return;
      this.kill(`flooded its output: over ${MOST_OUTPUT} characters for one request`);
    });
  }

  /** Chatter is no fault, however much there is. It is drained, and logged up to a limit. */
  #overhear(stream: Readable): void {
    readLines(stream, (line) => {
      if (this.#chatter > MOST_OUTPUT) return;
      this.#chatter += line.length + 1;
      this.#log?.(this.#chatter > MOST_OUTPUT ? '* the rest is not logged' : `! ${line}`);
      // A stack trace ends in frames and version numbers: the line with the error says more.
      const isError = (text: string | undefined): boolean => /^[\w.]*Error\b/i.test(text ?? '');
      if (isError(line) || !isError(this.#complaint)) this.#complaint = line;
    });
  }

  #followExit(pid: number, mark: string, warden: Warden): Promise<void> {
    const child = this.#child;
    let timer: NodeJS.Timeout | undefined;
    child.once('exit', () => {
      killGroups([pid]);
      killMarked(mark);
      warden.forget(pid);
      timer = setTimeout(() => child.stdio.forEach((stream) => stream?.destroy()), GRACE_MS);
    });
    // Only `close` comes after the last of the output, which may hold a move or the reason.
    return new Promise((resolve) => {
      child.once('close', (status, signal) => {
        clearTimeout(timer);
        const how = signal ? `was ended by ${signal}` : `exited with status ${status}`;
        this.#fail(this.#complaint ? `${how}: ${briefly(this.#complaint)}` : how);
        resolve();
      });
    });
  }
}
