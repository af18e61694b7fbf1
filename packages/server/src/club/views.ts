import { granted, type Reply } from '@inarow/session/online';
import { LRUCache } from 'lru-cache';
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Patience } from '../within.js';

const MOST_VIEWS = 20_000;

export type Tagged<Value> = Value & { tag: string };

/** One thing that is shown live. Those who wait for the same `key` share one `load` every `interval`. */
export interface View<Value> {
  readonly key: string;
  readonly interval: number;
  load(): Promise<Reply<Value>>;
}

async function tagged<Value>(view: View<Value>): Promise<Reply<Tagged<Value>>> {
  const reply = await view.load();
  if (!reply.ok) return reply;
  const tag = createHash('sha256').update(JSON.stringify(reply.value)).digest('base64url');
  return granted({ ...reply.value, tag: tag.slice(0, 16) });
}

/** Finds changes by looking again, which works alike whichever process made them. */
export class Views {
  readonly #recent = new LRUCache<string, Promise<Reply<unknown>>>({
    max: MOST_VIEWS,
    ttl: 1,
    ttlAutopurge: true,
  });

  /** The view as it is, or with `after` as soon as its tag is another one. */
  async look<Value>(
    view: View<Value>,
    after: string | undefined,
    { ms, signal }: Patience,
  ): Promise<Reply<Tagged<Value>>> {
    const end = performance.now() + ms;
    for (;;) {
      let loading = after === undefined ? undefined : this.#recent.get(view.key);
      if (!loading) this.#recent.set(view.key, (loading = tagged(view)), { ttl: view.interval });
      const reply = (await loading) as Reply<Tagged<Value>>;
      const left = end - performance.now();
      if (!reply.ok || reply.value.tag !== after || left <= 0 || signal.aborted) return reply;
      await sleep(Math.min(left, view.interval), null, { signal }).catch(() => null);
    }
  }
}
