import { reasonOf } from '@inarow/engine/internal';

/** Holds state that a screen draws, and tells it of changes. It is also a Svelte store. */
export abstract class Controller<State> {
  readonly #listeners = new Set<(state: State) => void>();
  #state: State | undefined;
  #work: AbortController | undefined;
  #closed = false;

  /** The same object until something changes. */
  get state(): State {
    return (this.#state ??= this.view());
  }

  /** Calls the listener now and after every change. Returns the way to stop. */
  readonly subscribe = (listener: (state: State) => void): (() => void) => {
    this.#listeners.add(listener);
    listener(this.state);
    return () => void this.#listeners.delete(listener);
  };

  /** Stops the search and the listeners for good. */
  close(): void {
    this.#closed = true;
    this.#listeners.clear();
    this.cancel();
  }

  protected get isClosed(): boolean {
    return this.#closed;
  }

  protected abstract view(): State;

  protected changed(): true {
    this.#state = undefined;
    // Read afresh for each, because a listener may send a command.
    for (const listener of [...this.#listeners]) listener(this.state);
    return true;
  }

  protected cancel(): void {
    this.#work?.abort();
  }

  /** Starts a search in place of the one under way, whose answer is then dropped. */
  protected search<Answer>(
    start: (signal: AbortSignal) => Promise<Answer>,
    onAnswer: (answer: Answer) => void,
    onFailure: (reason: string) => void,
  ): void {
    this.cancel();
    if (this.#closed) return;
    const { signal } = (this.#work = new AbortController());
    const finish = (take: () => void): void => {
      if (signal.aborted) return;
      take();
      this.changed();
    };
    start(signal).then(
      (answer) => finish(() => onAnswer(answer)),
      (error: unknown) => finish(() => onFailure(reasonOf(error))),
    );
  }
}
