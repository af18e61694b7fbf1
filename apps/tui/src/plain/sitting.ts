import type { Warnings } from '../play/warnings.js';
import { QUIT_WORDS } from '../play/words.js';
import { LineQueue } from './line-reader.js';
import { say } from './say.js';

/** The user's input in plain mode, which lasts through any number of online games. */
export class Sitting {
  readonly #leaving = new AbortController();
  /** Aborts when the user leaves, as by Ctrl-C. */
  readonly signal = this.#leaving.signal;
  #lines: LineQueue | undefined;

  constructor(warnings: Warnings) {
    warnings.listen(() => warnings.print());
    process.once('SIGINT', () => ((process.exitCode = 130), this.#leaving.abort()));
  }

  /** Standard input is left alone until a person is to use it. */
  get lines(): LineQueue {
    return (this.#lines ??= new LineQueue(process.stdin));
  }

  /** Resolves as `pending` does, or to null if the user leaves first. */
  unlessLeft<Value>(pending: Promise<Value>): Promise<Value | null> {
    const settled = new AbortController();
    return new Promise<Value | null>((resolve, reject) => {
      if (this.signal.aborted) resolve(null);
      this.signal.addEventListener('abort', () => resolve(null), { signal: settled.signal });
      pending.then(resolve, reject);
    }).finally(() => settled.abort());
  }

  /** Between games, `quit` leaves. Piped moves wait for the next game, and typed ones are refused. */
  async hearsQuit(ended: AbortSignal): Promise<void> {
    for (;;) {
      const read = await this.lines.peek();
      if (ended.aborted || read.done) return;
      if (QUIT_WORDS.includes(read.value.trim().toLowerCase())) return this.#leaving.abort();
      if (!process.stdin.isTTY) return;
      this.lines.drop();
      say('No game has begun yet. Type quit to leave.');
    }
  }

  close(): void {
    if (this.#lines) process.stdin.destroy();
  }
}
