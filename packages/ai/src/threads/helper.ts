import type { Analysis } from '../analysis.js';
import type { Assignment, FromHelper, StartHelper, ToHelper } from './messages.js';

/** The leader's handle on one thread, which starts with its first message. */
export class Helper {
  /** It has a job, so no other search may use it. */
  isBusy = false;
  /** It has failed or was closed. The searches go on without it. */
  isGone = false;
  onNews: ((id: number, news: Int32Array) => void) | null = null;
  readonly #start: StartHelper;
  #thread: ReturnType<StartHelper> | null = null;
  #awaited: { id: number; resolve(analysis: Analysis | null): void } | null = null;

  constructor(start: StartHelper) {
    this.#start = start;
  }

  post(message: ToHelper): void {
    if (this.isGone) return;
    try {
      this.#thread ??= this.#start({
        onMessage: (reply) => this.#receive(reply),
        onError: () => this.close(),
      });
      this.#thread.post(message);
    } catch {
      // Some browsers let no worker start another.
      this.close();
    }
  }

  /** Null if the thread could not do it. */
  analyse(id: number, assignment: Assignment, signal?: AbortSignal): Promise<Analysis | null> {
    const stop = (): void => this.post({ type: 'stop', id });
    signal?.addEventListener('abort', stop);
    this.isBusy = true;
    return new Promise<Analysis | null>((resolve) => {
      this.#awaited = { id, resolve };
      this.post({ type: 'analyse', id, assignment });
    }).finally(() => {
      signal?.removeEventListener('abort', stop);
      this.isBusy = false;
    });
  }

  close(): void {
    if (this.isGone) return;
    this.isGone = true;
    this.#thread?.terminate();
    this.#awaited?.resolve(null);
  }

  #receive(message: FromHelper): void {
    if (message.type === 'news') this.onNews?.(message.id, message.news);
    else if (message.id === this.#awaited?.id) this.#awaited.resolve(message.analysis);
  }
}
