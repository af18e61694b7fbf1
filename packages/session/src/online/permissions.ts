// Whether a player may make a request now. The server decides by this, and the apps grey out by it.
import type { RequestType } from '../hosts/command.js';
import { currentRound } from '../match/match.js';
import { isComputer } from '../match/players.js';
import { isDeadDraw } from '../match/round.js';
import { MINUTE, SECOND } from '../match/time-control.js';
import { beforeTurnOf } from '../match/undo.js';
import { expectedTime } from './lag.js';
import {
  botsOf,
  goesOn,
  isAtOpening,
  isBinding,
  moverOf,
  seatOf,
  statusOf,
  type OnlineMatch,
  type Proposal,
} from './online-match.js';
import type { Refusal } from './reply.js';

/** So that nobody can be pestered with offers. */
const MOST_PROPOSALS_A_MOVE = 3;
/** Single games at one link form one series, and a server holds all of its rounds in memory. */
const MOST_ROUNDS = 1000;
const FAST_GAME = 8 * MINUTE;

const notNow = (message: string): Refusal => ({ code: 'not-now', message });

/** How long the player to move must have been away before a win can be claimed. Null for never. */
function claimDelay({ match }: OnlineMatch): number | null {
  const control = currentRound(match).clock?.control;
  if (control?.isPerTurn) return null;
  return control && expectedTime(control) < FAST_GAME ? 40 * SECOND : 60 * SECOND;
}

/** Why nothing that needs a round in play can be done, or null if one is. */
export function whyNotInPlay(online: OnlineMatch): Refusal | null {
  const status = statusOf(online);
  if (status === 'over') return { code: 'over', message: 'the round is over' };
  return status === 'waiting' ? notNow('the game begins when every seat is taken') : null;
}

function whyNoAbort(online: OnlineMatch): Refusal | null {
  if (statusOf(online) === 'over') return whyNotInPlay(online);
  if (isBinding(online)) return notNow('a match can be aborted only in round 1');
  return isAtOpening(online) ? null : notNow('everyone has moved, so it is too late to abort');
}

function whyNoClaim(online: OnlineMatch, index: number, awayFor: number | null): Refusal | null {
  const [mover, delay] = [moverOf(online)!, claimDelay(online)];
  if (mover.index === index) return notNow('you cannot claim on your own turn');
  if (delay === null) return notNow('a game with days for each turn is decided by its clock');
  if (isComputer(mover) || awayFor === null) return notNow(`${mover.name} has not left`);
  const seconds = Math.ceil((delay - awayFor) / SECOND);
  return seconds > 0 ? notNow(`${mover.name} has ${seconds} s left to come back`) : null;
}

function whyNoRematch(online: OnlineMatch): Refusal | null {
  if (statusOf(online) !== 'over') return notNow('the round is not over');
  if (online.members.includes(null)) return { code: 'over', message: 'the game never began' };
  const isSpent = !goesOn(online) && online.roundNumber >= MOST_ROUNDS;
  return isSpent ? notNow(`a link holds ${MOST_ROUNDS} rounds; make a new invitation`) : null;
}

function whyNoProposal(online: OnlineMatch, index: number, type: Proposal['type']): Refusal | null {
  const early = type === 'rematch' ? whyNoRematch(online) : whyNotInPlay(online);
  if (early || online.proposal?.type === type) return early;
  const round = currentRound(online.match);
  if (type === 'takeback' && !beforeTurnOf(round, seatOf(online, index))) {
    return notNow('you have no move to take back');
  }
  if (type === 'draw' && botsOf(online).length > 0 && !isDeadDraw(round)) {
    return notNow('a bot plays on while a line can still be made');
  }
  return online.proposalsMade[index]! < MOST_PROPOSALS_A_MOVE
    ? null
    : notNow(`you have already made ${MOST_PROPOSALS_A_MOVE} offers here`);
}

/** Why a request has no place in this kind of match at all, or null if it has one. */
export function whyNever({ ratings, tournament }: OnlineMatch, type: RequestType): Refusal | null {
  if (tournament && ['abort', 'takeback', 'rematch'].includes(type)) {
    return notNow(`a tournament has no ${type}`);
  }
  return ratings && type === 'takeback' ? notNow('a rated game allows no takeback') : null;
}

/**
 * Why the player with that index may not make a request, or null if they may. `awayFor` is how much
 * of their turn the player to move has been away for, or null if they are connected.
 */
export function whyNot(
  online: OnlineMatch,
  index: number,
  type: RequestType,
  awayFor: number | null,
): Refusal | null {
  const ruledOut = whyNever(online, type);
  if (ruledOut) return ruledOut;
  switch (type) {
    case 'resign':
      return whyNotInPlay(online);
    case 'abort':
      return whyNoAbort(online);
    case 'claim':
      return whyNotInPlay(online) ?? whyNoClaim(online, index, awayFor);
    case 'decline':
      return online.proposal ? null : notNow('there is no offer to decline');
    default:
      return whyNoProposal(online, index, type);
  }
}
