const LONGEST_LINE = 1000;

/** The lines of a stream, read only as they are asked for. An endless line is cut short. */
export async function* linesOf(stream: NodeJS.ReadableStream): AsyncGenerator<string, void> {
  let line = '';
  for await (const chunk of stream.setEncoding('utf8')) {
    const lines = (line + String(chunk)).split(/\r\n?|\n/);
    line = lines.pop()!.slice(0, LONGEST_LINE);
    yield* lines;
  }
  if (line !== '') yield line;
}

/** Lines of which the next can be looked at without taking it. */
export class LineQueue {
  readonly #lines: AsyncGenerator<string, void>;
  #next: Promise<IteratorResult<string, void>> | undefined;
  #isReady = false;

  constructor(stream: NodeJS.ReadableStream) {
    this.#lines = linesOf(stream);
  }

  /** Whether the line that `peek` asked for has arrived. */
  get isReady(): boolean {
    return this.#isReady;
  }

  peek(): Promise<IteratorResult<string, void>> {
    return (this.#next ??= this.#lines.next().finally(() => (this.#isReady = true)));
  }

  /** Takes the line that `peek` gave. */
  drop(): void {
    [this.#next, this.#isReady] = [undefined, false];
  }
}
