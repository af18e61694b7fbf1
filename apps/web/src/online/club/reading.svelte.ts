import type { Refusal, Reply } from '@inarow/session/remote';

const RETRY_MS = 3000;

/** An answer that a component shows. It is asked for again when what `ask` reads has changed. */
export class Reading<Value> {
  value = $state.raw<Value | null>(null);
  problem = $state.raw<Refusal | null>(null);
  #attempts = $state(0);

  constructor(ask: () => Promise<Reply<Value>>) {
    $effect(() => {
      let isWanted = true;
      let retry: ReturnType<typeof setTimeout> | undefined;
      void this.#attempts;
      this.value = null;
      void ask().then((reply) => {
        if (!isWanted) return;
        [this.value, this.problem] = reply.ok ? [reply.value, null] : [null, reply.error];
        const passes = this.problem?.code === 'unavailable' || this.problem?.code === 'too-many';
        if (passes) retry = setTimeout(() => this.#attempts++, RETRY_MS);
      });
      return () => {
        isWanted = false;
        clearTimeout(retry);
      };
    });
  }
}
