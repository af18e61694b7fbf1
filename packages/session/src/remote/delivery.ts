// Gets what the user did to the server exactly once, or says why it could not be done.
import type { RequestType } from '../hosts/command.js';
import { isAtSamePoint } from '../match/copies.js';
import { currentRound, type Match } from '../match/match.js';
import { endingText } from '../content/wording.js';
import type { Round } from '../match/round.js';
import { statusOf, type OnlineMatch, type Proposal } from '../online/online-match.js';
import type { OnlineAction } from '../online/referee.js';
import { denied, granted, type Refusal, type Reply } from '../online/reply.js';
import { NO_REPLY } from './channel.js';
import type { MatchFeed } from './match-feed.js';

/** A move that is on the screen and that the server has yet to confirm. */
export interface PendingMove {
  /** The round as it was before the move. */
  readonly round: Round;
  /** In written form. */
  readonly move: string;
  readonly madeAt: number;
  readonly thought: number | undefined;
}

/** What was on the screen when the user made a request. */
export interface Seen {
  readonly match: Match;
  readonly proposal: Proposal | null;
}

const DONE = granted(null);
const MOVED_ON = denied('old-revision', 'the game has moved on since then');
const LONGEST_PAUSE = 10;

/** Whether the round holds the moves that led to a pending one, and then those in `more`. */
function hasPlayed(round: Round, pending: PendingMove, ...more: readonly string[]): boolean {
  const { moves } = round.position;
  const wanted = [...pending.round.position.moves, ...more];
  return round.id === pending.round.id && wanted.every((move, at) => moves[at] === move);
}

/** Whether a pending move is the next one to be played in a round. */
export const comesNext = (round: Round, pending: PendingMove): boolean =>
  round.result === null &&
  round.position.moves.length === pending.round.position.moves.length &&
  hasPlayed(round, pending);

/** Waits if the refusal is one that passes, and resolves to whether to try again. */
async function isWorthRetrying({ code, retryAfter }: Refusal): Promise<boolean> {
  if (code !== 'too-many') return code === 'unavailable' || code === 'old-revision';
  const seconds = Math.min(retryAfter ?? 1, LONGEST_PAUSE);
  await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  return true;
}

/**
 * Sends the action that `next` makes of the match, until it gives a reply instead. `mayHaveArrived`
 * says that an earlier try got no answer.
 */
async function deliver(
  feed: MatchFeed,
  next: (online: OnlineMatch, mayHaveArrived: boolean) => OnlineAction | Reply<null>,
): Promise<Reply<null>> {
  let mayHaveArrived = false;
  let staleAt: number | undefined;
  while (await feed.inStep()) {
    const action = next(feed.known.online, mayHaveArrived);
    if ('ok' in action) return action;
    // A server that calls its own newest revision old would be asked without end.
    if (action.revision === staleAt) return MOVED_ON;
    const reply = await feed.act(action);
    if (reply.ok) return DONE;
    if (!(await isWorthRetrying(reply.error))) return reply;
    mayHaveArrived ||= reply.error.code === 'unavailable';
    if (reply.error.code === 'old-revision') staleAt = action.revision;
  }
  return NO_REPLY;
}

/** An offer may raise the revision meanwhile, so it is the position that decides. */
export const deliverMove = (feed: MatchFeed, pending: PendingMove): Promise<Reply<null>> =>
  deliver(feed, (online) => {
    const { move, thought } = pending;
    const { match, revision } = online;
    const round = match.rounds.findLast(({ id }) => id === pending.round.id);
    if (round && hasPlayed(round, pending, move)) return DONE;
    if (round?.termination) return denied('over', `the round was over: ${endingText(round)}`);
    const isDue = statusOf(online) === 'playing' && comesNext(currentRound(match), pending);
    return isDue ? { type: 'move', move, thought, revision } : MOVED_ON;
  });

/** Whether the match shows what a request was meant to bring about. */
function hasHappened(
  type: RequestType,
  player: number | null,
  seen: Seen,
  online: OnlineMatch,
): boolean {
  const [before, round] = [currentRound(seen.match), currentRound(online.match)];
  const { proposal } = online;
  if (proposal?.type === type && proposal.accepted.some((index) => index === player)) return true;
  if (type === 'decline') return proposal === null;
  if (type === 'takeback') return round.position.moves.length < before.position.moves.length;
  return round.id !== before.id || (type !== 'rematch' && statusOf(online) === 'over');
}

/** Whether a request means the same in the match as it did in what the user saw. */
function isStillMeant(type: RequestType, seen: Seen, { match, proposal }: OnlineMatch): boolean {
  if (type === 'resign') return currentRound(seen.match).id === currentRound(match).id;
  if (!isAtSamePoint(seen.match, match)) return false;
  // Two offers of a draw that cross agree. Two requests for a takeback are about different moves.
  const isSameOffer = proposal?.type === seen.proposal?.type && proposal?.by === seen.proposal?.by;
  const wasAnswer = type === 'decline' || seen.proposal?.type === type;
  return isSameOffer || (type !== 'takeback' && !wasAnswer);
}

export function deliverRequest(
  feed: MatchFeed,
  type: RequestType,
  player: number | null,
  seen: Seen,
): Promise<Reply<null>> {
  let sentAt: number | undefined;
  return deliver(feed, (online, mayHaveArrived) => {
    const { revision } = online;
    if (mayHaveArrived && hasHappened(type, player, seen, online)) return DONE;
    // An offer that did arrive may have been declined since, and must not be made again.
    const isUnclear = mayHaveArrived && revision !== sentAt && type !== 'resign';
    sentAt = revision;
    return !isUnclear && isStillMeant(type, seen, online) ? { type, revision } : MOVED_ON;
  });
}
