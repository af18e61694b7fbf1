/** How long a request may wait, and what ends the wait sooner. */
export interface Patience {
  readonly ms: number;
  readonly signal: AbortSignal;
}

/** The promise's value, or undefined if the patience runs out first. */
export function within<Value>(
  promise: Promise<Value>,
  { ms, signal }: Patience,
): Promise<Value | undefined> {
  return new Promise((resolve) => {
    const giveUp = (): void => end(undefined);
    const timer = setTimeout(giveUp, signal.aborted ? 0 : ms);
    signal.addEventListener('abort', giveUp);
    void promise.then(end);
    function end(value: Value | undefined): void {
      clearTimeout(timer);
      signal.removeEventListener('abort', giveUp);
      resolve(value);
    }
  });
}
