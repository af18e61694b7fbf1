// What happens in an online match when nobody does anything.
import { flagTime } from '../match/clock.js';
import { currentRound } from '../match/match.js';
import { isComputer } from '../match/players.js';
import { DAY, MINUTE, SECOND } from '../match/time-control.js';
import { graceOf } from './lag.js';
import {
  goesOn,
  isAtOpening,
  isBinding,
  moverOf,
  statusOf,
  type OnlineMatch,
} from './online-match.js';
import { LEFT } from './referee.js';
import { after, calledOff, nextRound, revised, type Moment } from './steps.js';

export const INVITATION_LIFE = 7 * DAY;
/** With a clock, or from the lobby. It is long enough for a player to come back to the screen. */
const FIRST_MOVE = 5 * MINUTE;
/** Everyone else in a tournament waits for the round to end. */
const TOURNAMENT_FIRST_MOVE = MINUTE;
/** In a game without a clock. */
const LONGEST_SILENCE = 30 * DAY;
/** How long the end of a round stays on show. */
const BETWEEN_ROUNDS = 5 * SECOND;
/** The process that stored a move starts the bot at once. After this long, any other may. */
const BOT_TAKEOVER = 2 * SECOND;

export interface Deadline {
  readonly type: 'expire' | 'flag' | 'forfeit' | 'next' | 'bot';
  readonly at: number;
}

/** What will happen next by itself, or null once nothing will. */
export function deadlineOf(online: OnlineMatch): Deadline | null {
  const { playedAt, lagQuota, match, isPaired, tournament } = online;
  const status = statusOf(online);
  if (status === 'waiting') return { type: 'expire', at: playedAt + INVITATION_LIFE };
  if (status === 'over') {
    return goesOn(online) ? { type: 'next', at: playedAt + BETWEEN_ROUNDS } : null;
  }
  const [mover, round] = [moverOf(online)!, currentRound(match)];
  if (isComputer(mover)) return { type: 'bot', at: playedAt + BOT_TAKEOVER };
  const zero = flagTime(round);
  if (zero !== null) return { type: 'flag', at: zero + graceOf(lagQuota[mover.index]!) };
  const control = round.clock?.control;
  const type = isAtOpening(online) && !isBinding(online) ? 'expire' : 'forfeit';
  if (control?.isPerTurn) return { type, at: playedAt + control.base };
  if (tournament) return { type, at: playedAt + TOURNAMENT_FIRST_MOVE };
  const isAwaited = control !== undefined || (isPaired && isAtOpening(online));
  return { type, at: playedAt + (isAwaited ? FIRST_MOVE : LONGEST_SILENCE) };
}

/** An invitation also ages while no server runs, since nobody is charged for that. */
const isOldInvitation = (online: OnlineMatch, { date }: Moment): boolean =>
  statusOf(online) === 'waiting' &&
  date - Date.parse(currentRound(online.match).date ?? '') >= INVITATION_LIFE;

/** The match after its deadline if that has passed, or else as it is. A bot's turn is left alone. */
export function settled(online: OnlineMatch, moment: Moment): OnlineMatch {
  const { now } = moment;
  const deadline = deadlineOf(online);
  if (!deadline || (deadline.at > now && !isOldInvitation(online, moment))) return online;
  const seat = currentRound(online.match).position.turn!;
  switch (deadline.type) {
    case 'expire':
      return revised(calledOff(online, 'expired', now));
    case 'flag':
      return revised(after(online, { type: 'flag', seat }, now));
    case 'forfeit':
      return revised(after(online, { type: 'forfeit', seat, reason: LEFT }, now));
    case 'next':
      return revised(nextRound(online, moment));
    case 'bot':
      return online;
  }
}
