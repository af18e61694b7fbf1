import type { Analysis } from '../analysis.js';
import type { Assignment, FromHelper, StartHelper, ToHelper } from './messages.js';

/** The leader's handle on one thread, which starts with its first job. */
export class Helper {
  /** A search has enlisted it, so no other may. */
  isTaken = false;
  /** It has failed or was closed. The searches go on without it. */
  isGone = false;
  readonly #start: StartHelper;
  #thread: ReturnType<StartHelper> | null = null;
  /** That of the latest job. Replies about any other come too late. */
  #id = 0;
  #onNews: ((news: Int32Array) => void) | null = null;
  #onAnalysis: ((analysis: Analysis | null) => void) | null = null;

  constructor(start: StartHelper) {
    this.#start = start;
  }

  /** Null if the thread could not do it, or was released first. */
  analyse(assignment: Assignment): Promise<Analysis | null> {
    if (this.isGone) return Promise.resolve(null);
    return new Promise((resolve) => {
      this.#onAnalysis = resolve;
      this.#post({ type: 'analyse', id: ++this.#id, assignment });
    });
  }

  /** Searches beside the leader until it is released. Without `memory`, it sends news instead. */
  accompany(
    assignment: Assignment,
    memory: SharedArrayBuffer | null,
    onNews: (news: Int32Array) => void,
  ): void {
    this.#onNews = onNews;
    this.#post({ type: 'accompany', id: ++this.#id, assignment, memory });
  }

  tell(news: Int32Array): void {
    this.#post({ type: 'news', id: this.#id, news });
  }

  /** Stops its job, and frees it for another search. */
  release(): void {
    this.#post({ type: 'stop', id: this.#id++ });
    this.#onAnalysis?.(null);
    this.isTaken = false;
  }

  close(): void {
    if (this.isGone) return;
    this.isGone = true;
    this.#thread?.terminate();
    this.#onAnalysis?.(null);
  }

  #post(message: ToHelper): void {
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

  #receive(message: FromHelper): void {
    if (message.id !== this.#id) return;
    if (message.type === 'news') this.#onNews?.(message.news);
    else this.#onAnalysis?.(message.analysis);
  }
}
