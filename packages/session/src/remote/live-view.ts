import { wait } from '../hosts/pace.js';
import type { Refusal, Reply } from '../online/reply.js';

const RETRY = 1000;

export interface ViewState<Value> {
  /** The last that was heard. Null until then, and once the server refuses to show it. */
  readonly value: Value | null;
  /** Why it may be out of date, or is missing. */
  readonly problem: Refusal | null;
}

/** Something at a server that is kept up to date, through lost connections too. */
export class LiveView<Value extends { readonly tag: string }> {
  readonly #ask: (after: string | undefined) => Promise<Reply<Value>>;
  readonly #listeners = new Set<(state: ViewState<Value>) => void>();
  #state: ViewState<Value> = { value: null, problem: null };
  #following = new AbortController();
  #closed = false;

  constructor(ask: (after: string | undefined) => Promise<Reply<Value>>) {
    this.#ask = ask;
    this.refresh();
  }

  get state(): ViewState<Value> {
    return this.#state;
  }

  /** Calls the listener now and after every change. Returns the way to stop. */
  readonly subscribe = (listener: (state: ViewState<Value>) => void): (() => void) => {
    this.#listeners.add(listener);
    listener(this.#state);
    return () => void this.#listeners.delete(listener);
  };

  get isClosed(): boolean {
    return this.#closed;
  }

  /** Asks afresh, as after the user has changed something. */
  refresh(): void {
    if (this.#closed) return;
    this.#following.abort();
    this.#following = new AbortController();
    void this.#follow(this.#following.signal);
  }

  close(): void {
    this.#closed = true;
    this.#following.abort();
    this.#listeners.clear();
  }

  async #follow(signal: AbortSignal): Promise<void> {
    for (let after: string | undefined; !signal.aborted;) {
      const reply = await this.#ask(after);
      if (signal.aborted) return;
      const { value, problem } = this.#state;
      if (reply.ok && (problem || reply.value.tag !== value?.tag)) {
        this.#show({ value: reply.value, problem: null });
      } else if (!reply.ok && reply.error.message !== problem?.message) {
        const passes = reply.error.code === 'unavailable' || reply.error.code === 'too-many';
        this.#show({ value: passes ? value : null, problem: reply.error });
      }
      after = reply.ok ? reply.value.tag : undefined;
      // The short pause is for a server that answers at once although nothing has changed.
      await wait(reply.ok ? RETRY / 10 : RETRY, signal);
    }
  }

  #show(state: ViewState<Value>): void {
    this.#state = state;
    for (const listener of [...this.#listeners]) listener(state);
  }
}
