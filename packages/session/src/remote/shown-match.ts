// The match that a screen shows: the server's, seen from one seat and on this device's clock.
import { apply } from '../match/apply.js';
import { changingRound, currentRound, type Match } from '../match/match.js';
import type { Occupant } from '../match/players.js';
import type { Round } from '../match/round.js';
import { graceOf } from '../online/lag.js';
import type { Change } from '../hosts/host.js';
import type { MatchState } from '../hosts/state.js';
import { comesNext, type PendingMove } from './delivery.js';
import type { Known } from './match-feed.js';

/** Who is looking at a match. */
export interface Viewer {
  /** The index of the user's player, or null for a spectator. */
  readonly player: number | null;
  /** Who makes that player's moves on this device. */
  readonly occupant: Occupant;
  readonly link: string;
  /** The link of the tournament that the match belongs to. */
  readonly tournament: string | null;
  /** Whether the user made the invitation, which they can cancel even without a seat. */
  readonly isInviter: boolean;
  /** False if an open seat is kept for someone else. */
  readonly mayJoin: boolean;
}

/** Every seat but the viewer's own is remote, even one that a bot plays at the server. */
export function seenBy(match: Match, { player, occupant, link }: Viewer): Match {
  const rounds = match.rounds.map((round): Round => {
    const seats = round.seats.map((each) =>
      each.index === player ? { ...each, ...occupant } : { ...each, kind: 'remote' as const },
    );
    return { ...round, seats, link };
  });
  return { ...match, rounds };
}

/**
 * The milliseconds by which the viewer's clock is shown to be lower than the server has it. That is
 * the part of a slow connection which the server will not make up for, so that nobody loses on time
 * with seconds still showing.
 */
function handicap({ online }: Known, viewer: Viewer, roundTrip: number): number {
  const { seats, position } = currentRound(online.match);
  if (seats[position.turn! - 1]!.index !== viewer.player) return 0;
  return Math.max(0, roundTrip - graceOf(online.lagQuota[viewer.player]!));
}

export function shownMatch(
  known: Known,
  viewer: Viewer,
  pending: readonly PendingMove[],
  roundTrip: number,
): Match {
  const confirmed = changingRound(seenBy(known.online.match, viewer), (round) => {
    const { clock } = round;
    if (!clock || clock.since === null) return round;
    const since = clock.since + known.offset - handicap(known, viewer, roundTrip);
    return { ...round, clock: { ...clock, since } };
  });
  if (known.online.calledOff) return confirmed;
  return pending.reduce((match, each) => {
    const round = currentRound(match);
    if (!comesNext(round, each)) return match;
    const action = { type: 'move', seat: round.position.turn!, move: each.move } as const;
    const applied = apply(match, action, each.madeAt);
    // Only the server can say that the time is up, and it charges nobody for its own outage.
    const shown = applied.ok ? applied : apply(match, { ...action, took: 0 }, each.madeAt);
    return shown.ok ? shown.value : match;
  }, confirmed);
}

const ENDINGS: Readonly<Record<string, Change>> = {
  ...{ resignation: 'resign', forfeit: 'forfeit', time: 'flag', agreement: 'draw' },
};

/** What a listener is told has happened between two states. */
export function changeBetween(before: MatchState, state: MatchState): Change {
  const [old, { round }] = [before.round, state];
  if (old.id !== round.id) return round.position.moves.length > round.setupMoves ? 'sync' : 'next';
  const [from, to] = [old.position.moves, round.position.moves];
  const isSameLine = from.every((move, at) => at >= to.length || to[at] === move);
  const gained = isSameLine ? to.length - from.length : Infinity;
  if (before.phase === 'waiting' && state.phase === 'playing') return gained ? 'sync' : 'begin';
  if (before.phase !== 'aborted' && state.phase === 'aborted') return 'abort';
  if (round.termination !== old.termination) {
    return gained === 0 && round.termination ? ENDINGS[round.termination]! : 'sync';
  }
  if (gained === 0) return 'status';
  return gained === 1 ? 'move' : gained < 0 ? 'undo' : 'sync';
}
