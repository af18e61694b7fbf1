import { granted, type OnlineMatch, type Reply } from '@inarow/session/online';
import type { FastifyReply } from 'fastify';
import type { Parts } from '../parts.js';
import { within, type Patience } from '../within.js';

const LONGEST_WAIT = 25_000;
/** A program that uses HTTP counts as connected for this long after each of its requests. */
const LINGER = 30_000;

/** Runs work that may wait. It counts as a connection, and its patience ends if the client leaves. */
export async function waiting<Value>(
  { limits, addresses, stopping }: Parts,
  reply: FastifyReply,
  work: (patience: Patience) => Promise<Reply<Value>>,
): Promise<Reply<Value>> {
  const counted = limits.connect(addresses.of(reply.request.raw));
  if (!counted.ok) return counted;
  const controller = new AbortController();
  const end = (): void => controller.abort();
  stopping.addEventListener('abort', end);
  reply.raw.once('close', end);
  if (stopping.aborted || reply.raw.destroyed) end();
  try {
    return await work({ ms: LONGEST_WAIT, signal: controller.signal });
  } finally {
    stopping.removeEventListener('abort', end);
    counted.value();
  }
}

/** The match once it is past a revision, or as it is when the wait is over. */
export async function laterThan(
  online: OnlineMatch,
  revision: number,
  parts: Parts,
  reply: FastifyReply,
): Promise<Reply<OnlineMatch>> {
  if (online.revision > revision) return granted(online);
  const { audience, matches } = parts.play;
  return waiting(parts, reply, async (patience) => {
    let wake!: () => void;
    const woken = new Promise<void>((resolve) => (wake = resolve));
    const unfollow = audience.follow(online, (next) => next.revision > revision && wake());
    try {
      const again = await matches.get(online.id);
      if (!again.ok || again.value.revision > revision) return again;
      await within(woken, patience);
      return await matches.get(online.id);
    } finally {
      unfollow();
    }
  });
}

/** Gives the way to count a player as connected to a match for a while, as one request shows. */
export function lingering({ play }: Parts): (matchId: string, playerId: string) => void {
  const timers = new Map<string, NodeJS.Timeout>();
  return (matchId, playerId) => {
    const key = `${matchId} ${playerId}`;
    if (timers.get(key)?.refresh()) return;
    const leave = play.presence.enter(matchId, playerId);
    timers.set(key, setTimeout(() => (timers.delete(key), leave()), LINGER).unref());
  };
}
