import {
  granted,
  statusOf,
  type OnlineMatch,
  type Player,
  type Reply,
} from '@inarow/session/online';
import { LRUCache } from 'lru-cache';
import { poolOf } from '../club/pairing.js';
import type { Parts } from '../parts.js';
import { within, type Patience } from '../within.js';

/** A seek that is sent again this soon after it ran out goes on with the window that it had. */
const BREATH = 5000;
const MOST_REMEMBERED = 20_000;

/** Gives the way to seek for as long as a request may wait. It resolves to null if nobody came. */
export function seeking({
  handlers,
  club,
  play,
}: Parts): (
  player: Player,
  body: unknown,
  patience: Patience,
) => Promise<Reply<OnlineMatch | null>> {
  const began = new LRUCache<string, number>({ max: MOST_REMEMBERED, ttl: BREATH });
  return async (player, body, patience) => {
    const seeker = await handlers.seeker(player, body);
    if (!seeker.ok) return seeker;
    // With the terms as its key, a request whose answer was lost finds its match when it is repeated.
    const key = poolOf(seeker.value.terms);
    const since = began.get(player.id + key) ?? play.uptime.now();
    began.delete(player.id + key);
    const seek = await club.seeks.begin(seeker.value, key, since);
    await within(seek.outcome, patience);
    const id = await club.seeks.end(seek);
    if (id === null) return (began.set(player.id + key, since), granted(null));
    const found = await play.matches.get(id);
    if (!patience.signal.aborted) await club.seeks.collected(seek, id);
    // An earlier request's game may have been called off, since its player never came.
    return found.ok && statusOf(found.value) === 'over' ? granted(null) : found;
  };
}
