import { granted, type OnlineMatch, type Reply } from '@inarow/session/online';
import type { FastifyReply } from 'fastify';
import type { Parts } from '../parts.js';

const LONGEST_WAIT = 25_000;
/** A program that uses HTTP counts as connected for this long after each of its requests. */
const LINGER = 30_000;

/** The match once it is past a revision, or as it is when the wait is over. */
export async function laterThan(
  online: OnlineMatch,
  revision: number,
  { play, limits, addresses, stopping }: Parts,
  reply: FastifyReply,
): Promise<Reply<OnlineMatch>> {
  if (online.revision > revision) return granted(online);
  const counted = limits.connect(addresses.of(reply.request.raw));
  if (!counted.ok) return counted;
  let wake!: () => void;
  const woken = new Promise<void>((resolve) => (wake = resolve));
  const unfollow = play.audience.follow(online, (next) => next.revision > revision && wake());
  const timer = setTimeout(wake, LONGEST_WAIT);
  stopping.addEventListener('abort', wake);
  reply.raw.once('close', wake);
  try {
    const again = await play.matches.get(online.id);
    if (!again.ok || again.value.revision > revision || stopping.aborted) return again;
    await woken;
    return await play.matches.get(online.id);
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', wake);
    unfollow();
    counted.value();
  }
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
