import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { linesOf } from '../plain/line-reader.js';

/** Asks questions at a terminal. Without one, each answer is the next line of standard input. */
export class Prompt {
  readonly isTyped = Boolean(process.stdin.isTTY);
  #lines: AsyncIterator<string, unknown> | undefined;
  #close: (() => void) | undefined;
  #isShown = false;

  /** What is typed is never shown. Null if the input has ended. */
  secret(question: string): Promise<string | null> {
    return this.#ask(question, false);
  }

  async agrees(question: string): Promise<boolean> {
    return /^y(es)?$/i.test((await this.#ask(`${question} [y/N]`, true))?.trim() ?? '');
  }

  close(): void {
    this.#close?.();
    if (this.#lines) process.stdin.destroy();
  }

  async #ask(question: string, isShown: boolean): Promise<string | null> {
    // The terminal's own echo is off before the question appears.
    this.#lines ??= this.isTyped ? this.#typedLines() : linesOf(process.stdin);
    if (this.isTyped) process.stderr.write(`${question} `);
    this.#isShown = isShown;
    const read = await this.#lines.next();
    if (this.isTyped && !isShown) process.stderr.write('\n');
    return read.done ? null : read.value;
  }

  #typedLines(): AsyncIterator<string, unknown> {
    const output = new Writable({
      write: (chunk: Buffer, _, done) => (this.#isShown && process.stderr.write(chunk), done()),
    });
    const reader = createInterface({ input: process.stdin, output, terminal: true, prompt: '' });
    this.#close = () => reader.close();
    reader.on('line', () => (this.#isShown = false));
    reader.on('SIGINT', () => (reader.close(), process.stderr.write('\n'), process.exit(130)));
    return reader[Symbol.asyncIterator]();
  }
}
