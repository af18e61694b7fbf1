// The steps that requests and deadlines are made of. None of them raises the revision.
import { unwrap } from '@inarow/engine/internal';
import { apply, type Action } from '../match/apply.js';
import { withClockStopped } from '../match/clock.js';
import { digest } from '../match/ids.js';
import { changingRound, currentRound, type Match } from '../match/match.js';
import { playedAgain } from '../match/round.js';
import { firstQuota } from './lag.js';
import type { OnlineMatch, Standing } from './online-match.js';

/** When something happens at a server. */
export interface Moment {
  /** The time that clocks and deadlines use. It stands still while no server is running. */
  readonly now: number;
  /** The real time, for the date of a round. */
  readonly date: number;
}

/** The match after a move or a result, which ends whatever was proposed. */
export const playedTo = (online: OnlineMatch, match: Match, now: number): OnlineMatch => ({
  ...online,
  match,
  proposal: null,
  proposalsMade: online.members.map(() => 0),
  playedAt: now,
});

/** For an action that is known to be allowed. */
export const after = (online: OnlineMatch, action: Action, now: number): OnlineMatch =>
  playedTo(online, unwrap(apply(online.match, action, now)), now);

export function calledOff(
  online: OnlineMatch,
  why: Standing['calledOff'],
  now: number,
): OnlineMatch {
  const match = changingRound(online.match, (round) => withClockStopped(round, now));
  return { ...playedTo(online, match, now), calledOff: why };
}

/** A round that was called off is played again, from the start and in the same seats. */
const replayed = (match: Match, now: number): Match =>
  changingRound(match, (round) =>
    playedAgain(round, round.seats, { id: digest(round.id, now), now }),
  );

export function nextRound(online: OnlineMatch, { now, date }: Moment): OnlineMatch {
  const match = online.calledOff
    ? replayed(online.match, date)
    : unwrap(apply(online.match, { type: 'next', seat: 1 }, date));
  return {
    ...playedTo(online, match, now),
    calledOff: null,
    roundNumber: online.roundNumber + (online.calledOff ? 0 : 1),
    roundRevision: online.revision + 1,
    lagQuota: online.members.map(() => firstQuota(currentRound(match).clock)),
  };
}

export const revised = (online: OnlineMatch): OnlineMatch => ({
  ...online,
  revision: online.revision + 1,
});
