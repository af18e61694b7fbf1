// What a server does with the action of a player. It reads no clock and stores nothing.
import type { RequestType } from '../hosts/command.js';
import { apply } from '../match/apply.js';
import { currentRound } from '../match/match.js';
import { compensate } from './lag.js';
import {
  botsOf,
  indexOfMember,
  moverOf,
  seatOf,
  statusOf,
  type OnlineMatch,
  type Proposal,
} from './online-match.js';
import { whyNot, whyNotInPlay } from './permissions.js';
import { denied, granted, type Reply } from './reply.js';
import { after, calledOff, nextRound, playedTo, revised, type Moment } from './steps.js';

/** An action as a client sends it. `revision` is that of the match which the player was looking at. */
export type OnlineAction = { readonly revision: number } & (
  | { readonly type: RequestType }
  /** `thought` is how many milliseconds the player had the position before them. */
  | { readonly type: 'move'; readonly move: string; readonly thought?: number | undefined }
);

export interface Circumstances extends Moment {
  /** For a claim: since when the player to move has been away, or null if they are connected. */
  readonly awaySince?: number | null | undefined;
}

/** The reason that a record gives when a player has lost by staying away. */
export const LEFT = 'left the game';

/** The match after the player to move has moved, and has been charged `took` at most. */
function moved(
  online: OnlineMatch,
  move: string,
  took: number | undefined,
  now: number,
): Reply<OnlineMatch> {
  const seat = currentRound(online.match).position.turn!;
  const applied = apply(online.match, { type: 'move', seat, move, took }, now);
  if (!applied.ok) {
    const isLate = applied.error.code === 'game-over';
    return isLate
      ? granted(after(online, { type: 'flag', seat }, now))
      : denied('illegal-move', applied.error.message);
  }
  const next = playedTo(online, applied.value, now);
  // A draw is usually offered together with a move, so it stands until someone else plays on.
  const { proposal } = online;
  const stands = proposal?.type === 'draw' && proposal.accepted.includes(moverOf(online)!.index);
  return granted(stands && statusOf(next) === 'playing' ? { ...next, proposal } : next);
}

function play(
  online: OnlineMatch,
  index: number,
  { move, thought }: OnlineAction & { type: 'move' },
  now: number,
): Reply<OnlineMatch> {
  const refusal = whyNotInPlay(online);
  if (refusal) return { ok: false, error: refusal };
  const mover = moverOf(online)!;
  if (mover.index !== index) return denied('not-your-turn', `it is ${mover.name}'s turn`);
  const { clock } = currentRound(online.match);
  if (!clock) return moved(online, move, undefined, now);
  const { took, quota } = compensate(clock, online.lagQuota[index]!, thought, now);
  return moved({ ...online, lagQuota: online.lagQuota.with(index, quota) }, move, took, now);
}

/** Makes a proposal, or accepts the one of that type which stands. Bots accept what they are asked. */
function propose(
  online: OnlineMatch,
  index: number,
  type: Proposal['type'],
  moment: Moment,
): OnlineMatch {
  const standing = online.proposal?.type === type ? online.proposal : null;
  if (standing?.accepted.includes(index)) return online;
  const { by, accepted } = standing ?? { by: index, accepted: botsOf(online) };
  if (accepted.length + 1 < online.members.length) {
    const made = online.proposalsMade[index]! + (standing ? 0 : 1);
    const proposal = { type, by, accepted: [...accepted, index] };
    return { ...online, proposal, proposalsMade: online.proposalsMade.with(index, made) };
  }
  if (type === 'rematch') return nextRound(online, moment);
  return after(online, { type: `agreed-${type}`, seat: seatOf(online, by) }, moment.now);
}

function request(
  online: OnlineMatch,
  index: number,
  type: RequestType,
  { awaySince = null, ...moment }: Circumstances,
): Reply<OnlineMatch> {
  const { now } = moment;
  const awayFor = awaySince === null ? null : now - Math.max(awaySince, online.playedAt);
  const refusal = whyNot(online, index, type, awayFor);
  if (refusal) return { ok: false, error: refusal };
  switch (type) {
    case 'resign':
      return granted(after(online, { type, seat: seatOf(online, index) }, now));
    case 'abort':
      return granted(calledOff(online, 'aborted', now));
    case 'claim': {
      const seat = currentRound(online.match).position.turn!;
      return granted(after(online, { type: 'forfeit', seat, reason: LEFT }, now));
    }
    case 'decline':
      return granted({ ...online, proposal: null });
    default:
      return granted(propose(online, index, type, moment));
  }
}

/** A resignation means the same at any point of its round. All else is aimed at one revision. */
const isCurrent = (online: OnlineMatch, { type, revision }: OnlineAction): boolean =>
  revision === online.revision ||
  (type === 'resign' && revision >= online.roundRevision && revision < online.revision);

/**
 * The match after an action of the player with that id, or why it is refused. The revision goes up
 * if anything changed. A move that comes after its player's time is up ends the round instead.
 */
export function referee(
  online: OnlineMatch,
  playerId: string,
  action: OnlineAction,
  circumstances: Circumstances,
): Reply<OnlineMatch> {
  const isConcerned = playerId === online.creator || playerId === online.invited?.id;
  const mayWithdraw = action.type === 'abort' && isConcerned && online.members.includes(null);
  const index = indexOfMember(online, playerId) ?? (mayWithdraw ? 0 : null);
  if (index === null) return denied('not-your-seat', 'you have no seat in this match');
  if (!isCurrent(online, action)) {
    const revisions = `revision ${online.revision}, not ${action.revision}`;
    return denied('old-revision', `the match is at ${revisions}`);
  }
  const reply =
    action.type === 'move'
      ? play(online, index, action, circumstances.now)
      : request(online, index, action.type, circumstances);
  return reply.ok && reply.value !== online ? granted(revised(reply.value)) : reply;
}

/** The match after the move of a bot that the server plays, which is charged `budget` at most. */
export function botMoved(
  online: OnlineMatch,
  move: string,
  budget: number | undefined,
  now: number,
): Reply<OnlineMatch> {
  const reply = moved(online, move, budget, now);
  return reply.ok ? granted(revised(reply.value)) : reply;
}
