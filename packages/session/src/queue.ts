/** Runs asynchronous jobs one at a time, in the order in which they were asked for. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  run<Value>(job: () => Value | Promise<Value>): Promise<Value> {
    const done = this.#last.then(job);
    this.#last = done.catch(() => undefined);
    // A promise of its own, so that a failure which the caller ignores is still reported.
    return done.then();
  }
}
