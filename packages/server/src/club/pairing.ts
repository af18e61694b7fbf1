// Who plays whom, of those who seek. It reads no clock and stores nothing.
import { isComputer, SYSTEM, type Round } from '@inarow/session';
import {
  invite,
  join,
  OPEN,
  type Member,
  type OnlineMatch,
  type Terms,
} from '@inarow/session/online';

/** The ratings that a seek takes at first, above and below its own, besides its deviation. */
const FIRST_WINDOW = 100;
/** Times the square of the seconds waited. It is quick, since a small club may have nobody nearer. */
const WIDENING = 10;

export interface Seeker {
  readonly player: Member;
  readonly terms: Terms;
  readonly seats: number;
  readonly rating: number;
  readonly deviation: number;
  readonly isProvisional: boolean;
  /** The id of the player whose seek this one answers. */
  readonly against: string | null;
}

export interface Waiting extends Seeker {
  readonly since: number;
}

export const poolOf = ({ game, clock, rated }: Terms): string =>
  JSON.stringify([game, clock, rated]);

const windowOf = ({ since, deviation }: Waiting, now: number): number =>
  FIRST_WINDOW + deviation + WIDENING * (Math.max(0, now - since) / 1000) ** 2;

/** Infinite if the two are not to play, and negative if one has chosen the other. */
function distance(one: Waiting, other: Waiting, now: number): number {
  if (one.against === other.player.id || other.against === one.player.id) return -1;
  const gap = Math.abs(one.rating - other.rating);
  return gap <= Math.min(windowOf(one, now), windowOf(other, now)) ? gap : Infinity;
}

type AreApart = (one: string, other: string) => boolean;

function tablesIn(
  pool: readonly Waiting[],
  now: number,
  areApart: AreApart,
  most: number,
): Waiting[][] {
  const free = new Set(pool);
  const tables: Waiting[][] = [];
  for (const first of pool) {
    if (tables.length >= most) break;
    if (!free.delete(first)) continue;
    const near = [...free]
      .map((other) => ({ other, gap: distance(first, other, now) }))
      .filter(({ gap }) => gap < Infinity)
      .sort((a, b) => a.gap - b.gap);
    const table = [first];
    for (const { other } of near) {
      if (table.length === first.seats) break;
      if (!table.some(({ player }) => areApart(player.id, other.player.id))) table.push(other);
    }
    if (table.length < first.seats) continue;
    for (const each of table) free.delete(each);
    tables.push(table);
  }
  return tables;
}

/** Whoever has chosen an opponent goes first, then whoever has waited longest. Each gets the nearest rating. */
export function tablesOf(
  seekers: readonly Waiting[],
  now: number,
  areApart: AreApart,
  most: number,
): Waiting[][] {
  const pools = new Map<string, Waiting[]>();
  for (const seeker of seekers.toSorted((a, b) => +!a.against - +!b.against || a.since - b.since)) {
    const pool = poolOf(seeker.terms);
    if (!pools.get(pool)?.push(seeker)) pools.set(pool, [seeker]);
  }
  const tables: Waiting[][] = [];
  for (const pool of pools.values())
    tables.push(...tablesIn(pool, now, areApart, most - tables.length));
  return tables;
}

/** No player made such a match, so it counts towards nobody's limit. */
const SERVER = { id: 'server', name: '' };

/** A match that the server makes between members, in that order. An id such as `bot:hard` is a level. */
export function pairedMatch(
  id: string,
  terms: Terms,
  members: readonly Member[],
  now: number,
): OnlineMatch {
  const seats = members.map((member) => /^bot:(.*)/.exec(member.id)?.[1] ?? OPEN);
  const invitation = {
    ...terms,
    seats,
    rated: terms.rated && seats.every((seat) => seat === OPEN),
  };
  let reply = invite(id, SERVER, invitation, SYSTEM, now);
  for (const member of members) reply = reply.ok ? join(reply.value, member, now) : reply;
  if (!reply.ok) throw new Error(reply.error.message);
  // A level plays under the name that it was entered with.
  const { match } = reply.value;
  const [round] = match.rounds as [Round];
  const named = round.seats.map((player) =>
    isComputer(player) ? { ...player, name: members[player.index]!.name } : player,
  );
  const rounds = [{ ...round, seats: named }];
  return { ...reply.value, members, match: { ...match, rounds }, isPaired: true, revision: 1 };
}
