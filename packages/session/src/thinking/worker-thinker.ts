import { InarowError } from '@inarow/engine';
import type { JobName, JobRequest, JobTypes, Thinker } from './jobs.js';
import type { FromWorker, ToWorker } from './messages.js';

/** Starts an app's search worker, and wires its messages and its death to the handlers. */
export type StartWorker = (handlers: {
  readonly onMessage: (message: FromWorker) => void;
  readonly onError: (error: Error) => void;
}) => { post(message: ToWorker): void; terminate(): void };

interface Pending {
  resolve(value: unknown): void;
  reject(reason: unknown): void;
  progress(value: unknown): void;
}

/**
 * Searches in a worker, which starts with the first search and again after a crash. A search is
 * cancelled by a message, because replacing a busy worker takes from 0.2 to 2 seconds.
 */
export class WorkerThinker implements Thinker {
  readonly #start: StartWorker;
  readonly #pending = new Map<number, Pending>();
  #worker: ReturnType<StartWorker> | null = null;
  #lastId = 0;

  constructor(start: StartWorker) {
    this.#start = start;
  }

  run<Name extends JobName>(
    job: Name,
    { position, settings, signal, onProgress }: JobRequest<Name>,
  ): Promise<JobTypes[Name]['result']> {
    const id = ++this.#lastId;
    const cancel = (): void => {
      this.#pending.get(id)?.reject(signal?.reason);
      this.#worker?.post({ type: 'cancel', id });
    };
    return new Promise<JobTypes[Name]['result']>((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener('abort', cancel);
      this.#pending.set(id, { resolve, reject, progress: onProgress ?? (() => undefined) });
      this.#worker ??= this.#startWorker();
      this.#worker.post({ type: 'run', id, job, ...position.toJSON(), settings });
    }).finally(() => {
      this.#pending.delete(id);
      signal?.removeEventListener('abort', cancel);
    });
  }

  /** Ends the worker and fails its searches. */
  close(reason: Error = new Error('the search was stopped')): void {
    const worker = this.#worker;
    this.#worker = null;
    worker?.terminate();
    for (const pending of this.#pending.values()) pending.reject(reason);
  }

  #startWorker(): ReturnType<StartWorker> {
    const worker = this.#start({
      onMessage: (message) => this.#receive(message),
      // A worker that was already replaced may still report its end.
      onError: (error) => this.#worker === worker && this.close(error),
    });
    return worker;
  }

  #receive(message: FromWorker): void {
    const pending = this.#pending.get(message.id);
    if (message.type === 'failed') {
      const { code, message: text } = message;
      pending?.reject(code ? new InarowError(code, text) : new Error(text));
    } else if (message.type === 'done') {
      pending?.resolve(message.value);
    } else {
      pending?.progress(message.value);
    }
  }
}
