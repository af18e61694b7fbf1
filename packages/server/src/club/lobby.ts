import { currentRound, timesLeft } from '@inarow/session';
import { granted, moverOf, statusOf, termsOf } from '@inarow/session/online';
import type { Lobby, Mine, OnlineMatch, Player } from '@inarow/session/online';
import { asking, type Database } from '../database/database.js';
import type { Play } from '../play/play.js';
import type { Club } from './club.js';
import type { View } from './views.js';

const MOST_SEEKS = 50;
const MOST_LIVE = 20;
const MOST_OWN = 200;
const HOUR = 3_600_000;

type Own = Mine['matches'][number];
const URGENCY: readonly Own['waitsFor'][] = ['your-move', 'your-answer', 'their-move', 'players'];

/** Who seeks a game, and what is being played. */
export const lobbyView = (
  database: Database,
  { matches }: Play,
  { seeks, tournaments }: Club,
): View<Omit<Lobby, 'tag'>> => ({
  key: 'lobby',
  interval: 500,
  async load() {
    const live = database.query
      .selectFrom('matches')
      .select(['id', 'revision'])
      .where('live_since', 'is not', null)
      .orderBy('live_since', 'desc')
      .limit(MOST_LIVE);
    return granted({
      seeks: (await seeks.waiting(MOST_SEEKS)).map(({ player, terms, rating, isProvisional }) => ({
        ...{ ...terms, player, rating: { rating: Math.round(rating), isProvisional } },
      })),
      live: (await matches.at(await asking(live.execute()))).map((online) => ({
        ...{ ...termsOf(online), id: online.id },
        seats: currentRound(online.match).seats.map(({ index }) => online.members[index]!),
      })),
      tournaments: await tournaments.open(),
    });
  },
});

function ownMatch(online: OnlineMatch, playerId: string, now: number): Own {
  const { id, members, invited, tournament } = online;
  const [round, mover] = [currentRound(online.match), moverOf(online)];
  const isWaiting = statusOf(online) === 'waiting';
  const isMine = isWaiting
    ? invited?.id === playerId
    : members[mover?.index ?? -1]?.id === playerId;
  const isSlow = mover !== null && round.clock?.control.isPerTurn;
  // No clock runs before the first moves, but they have the same time.
  const left =
    isSlow &&
    (round.clock!.since === null
      ? round.clock!.control.base - (now - online.playedAt)
      : timesLeft(round, now)![round.position.turn! - 1]!);
  return {
    ...{ ...termsOf(online), id, tournament },
    opponents: members
      .flatMap((member) => member ?? invited ?? [])
      .filter((member) => member.id !== playerId),
    waitsFor: isWaiting
      ? isMine
        ? 'your-answer'
        : 'players'
      : isMine
        ? 'your-move'
        : 'their-move',
    hoursLeft: typeof left === 'number' ? Math.max(0, Math.floor(left / HOUR)) : null,
  };
}

/** A player's open matches, and whom they have blocked. */
export const ownView = (
  database: Database,
  { matches, uptime }: Play,
  { blocks }: Club,
  player: Player,
): View<Omit<Mine, 'tag'>> => ({
  key: `mine ${JSON.stringify(player)}`,
  interval: 1000,
  async load() {
    const open = database.query
      .selectFrom('open_seats')
      .innerJoin('matches', 'matches.id', 'open_seats.match_id')
      .select(['id', 'revision'])
      .where('player_id', '=', player.id)
      // Challenges, of which others can send many, must not push out the games in play.
      .orderBy((eb) => eb('live_since', 'is', null))
      .orderBy('revision', 'desc')
      .limit(MOST_OWN);
    const own = (await matches.at(await asking(open.execute()))).map((online) =>
      ownMatch(online, player.id, uptime.now()),
    );
    const rank = ({ waitsFor }: Own): number => URGENCY.indexOf(waitsFor);
    own.sort(
      (a, b) =>
        rank(a) - rank(b) || (a.hoursLeft ?? -1) - (b.hoursLeft ?? -1) || a.id.localeCompare(b.id),
    );
    return granted({ player, matches: own, blocked: await blocks.of(player.id) });
  },
});
