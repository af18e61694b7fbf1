import { ratingText } from '../content/club.js';
import type { OnlineState, Presence } from '../hosts/online-state.js';
import { stateOf, type MatchState } from '../hosts/state.js';
import type { Match } from '../match/match.js';
import { botsOf, goesOn, moverOf, statusOf } from '../online/online-match.js';
import { termsOf } from '../online/terms.js';
import type { Known, MatchFeed } from './match-feed.js';
import { cutOffNews, newsOf } from './news.js';
import { remoteOffers } from './remote-offers.js';
import type { Viewer } from './shown-match.js';

/** What sending a move costs besides the network: a worker's answer and the server's own work. */
const LEAST_OVERHEAD = 20;

/** How much of their turn the player to move has been away for, or null if they are connected. */
export function awayFor({ online, attendance, offset }: Known, now: number): number | null {
  const mover = moverOf(online);
  const since = mover && mover.kind !== 'bot' ? (attendance.awaySince[mover.index] ?? null) : null;
  return since === null ? null : now - offset - Math.max(since, online.playedAt);
}

function presenceIn(
  { online, attendance }: Known,
  player: number | null,
  isInStep: boolean,
): Presence[] {
  const bots = botsOf(online);
  return online.members.map((member, index) => {
    if (member === null) return 'open';
    if (bots.includes(index)) return 'bot';
    const isHere = index === player ? isInStep : (attendance.awaySince[index] ?? null) === null;
    return isHere ? 'connected' : 'away';
  });
}

interface Parts {
  readonly feed: MatchFeed;
  readonly viewer: Viewer;
  /** The match with the user's pending moves. */
  readonly match: Match;
  readonly isPending: boolean;
  readonly notice: string | null;
  readonly failure: string | null;
  readonly now: number;
}

/** Everything that a screen shows of an online match. */
export function remoteState(parts: Parts): MatchState {
  const { feed, viewer, match, isPending, notice, failure, now } = parts;
  const { known, isInStep } = feed;
  const { link, player, tournament, mayJoin, isInviter } = viewer;
  const { members, ratings, invited } = known.online;
  const levels = botsOf(known.online);
  const away = awayFor(known, now);
  const isWaiting = statusOf(known.online) === 'waiting';
  const online: OnlineState = {
    ...{ link, player, isPending, tournament, isInviter },
    profiles: members.map((member, index) =>
      levels.includes(index) ? null : (member?.id ?? null),
    ),
    badges: members.map((member, index) =>
      [member?.isBot && 'bot', ratings?.[index] && ratingText(ratings[index])]
        .filter(Boolean)
        .join(' '),
    ),
    isRated: ratings !== null,
    sought: known.online.isPaired && !tournament ? termsOf(known.online) : null,
    invited: invited?.name ?? null,
    halt: known.online.calledOff ? 'aborted' : isWaiting ? 'waiting' : null,
    connection: isInStep ? 'connected' : 'reconnecting',
    presence: presenceIn(known, player, isInStep),
    spectators: known.attendance.spectators,
    goesOn: goesOn({ ...known.online, match }),
    overhead: feed.roundTrip + LEAST_OVERHEAD,
    ...(isInStep ? newsOf(known.online, player, away) : cutOffNews(feed.problem, isPending)),
  };
  return stateOf(
    {
      ...{ match, online, notice, failure, isStored: false },
      ...{ paused: failure !== null, stepping: false, speed: 'instant', tree: null },
    },
    (situation) => remoteOffers(situation, known.online, away, mayJoin),
  );
}
