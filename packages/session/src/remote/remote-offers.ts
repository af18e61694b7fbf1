import type { RequestType } from '../hosts/command.js';
import { completed, type MatchOffer, type MatchOfferId } from '../hosts/offers.js';
import type { Situation } from '../hosts/situation.js';
import { offer, unless } from '../offer.js';
import { isAtOpening, type OnlineMatch, type Proposal } from '../online/online-match.js';
import { whyNever, whyNot } from '../online/permissions.js';

type Details = Parameters<typeof offer>[2];

export const CUT_OFF = 'that has to wait until the connection is back';

const CANCEL_QUESTION = 'Cancel the invitation? Nobody will be able to join by its link.';

/** For someone who made the invitation and took no seat. */
function inviterOffers({ phase, online }: Situation): MatchOffer[] {
  if (phase !== 'waiting' || !online!.isInviter) return [];
  const refusal = unless(online!.connection === 'connected', CUT_OFF);
  const cancel = offer('abort', 'Cancel invitation', { refusal, question: CANCEL_QUESTION });
  return [{ ...cancel, command: { type: 'request', request: 'abort' } }];
}

function playerOffers(state: Situation, online: OnlineMatch, awayFor: number | null): MatchOffer[] {
  const { phase, deadDraw, toMove } = state;
  const { connection, goesOn } = state.online!;
  const player = state.online!.player!;
  const { proposal } = online;
  const hasAgreed = proposal?.accepted.includes(player) ?? false;
  const isAsked = (type: Proposal['type']): boolean => proposal?.type === type && !hasAgreed;
  const refusalOf = (request: RequestType): string | null =>
    whyNot(online, player, request, awayFor)?.message ??
    unless(proposal?.type !== request || !hasAgreed, 'the others have yet to answer');

  function requestOffer(
    id: MatchOfferId,
    label: string,
    request: RequestType,
    details: Details,
  ): MatchOffer {
    const refusal = connection === 'connected' ? refusalOf(request) : CUT_OFF;
    const hidden = details?.hidden || whyNever(online, request) !== null;
    return {
      ...offer(id, label, { ...details, refusal, hidden }),
      command: { type: 'request', request },
    };
  }

  const isPlaying = phase === 'playing';
  const mayAbort = phase === 'waiting' || (isPlaying && isAtOpening(online) && !refusalOf('abort'));
  const mayClaim = isPlaying && refusalOf('claim') === null;
  // An offer that stands is answered before another is made, which also keeps a toolbar short.
  const isOffered = (type: Proposal['type']): boolean =>
    isPlaying && (proposal ? isAsked(type) : !mayAbort && !mayClaim);
  const again = goesOn ? 'Next round' : phase === 'aborted' ? 'Play again' : 'Rematch';
  const hasEnded = !isPlaying && !online.members.includes(null);
  return [
    requestOffer('undo', isAsked('takeback') ? 'Allow takeback' : 'Takeback', 'takeback', {
      hidden: !isOffered('takeback'),
      primary: isAsked('takeback'),
    }),
    requestOffer('draw', isAsked('draw') ? 'Accept draw' : 'Offer draw', 'draw', {
      hidden: !isOffered('draw'),
      primary: isAsked('draw'),
      question: deadDraw ? null : isAsked('draw') ? 'End the round as a draw?' : 'Offer a draw?',
    }),
    requestOffer('decline', hasAgreed ? 'Withdraw' : 'Decline', 'decline', {
      hidden: proposal === null || goesOn,
    }),
    requestOffer('claim', 'Claim', 'claim', {
      hidden: !mayClaim,
      primary: true,
      question: `End the round as lost for ${toMove?.name}, who has left?`,
    }),
    requestOffer('abort', phase === 'waiting' ? 'Cancel invitation' : 'Abort', 'abort', {
      hidden: !mayAbort,
      question: phase === 'waiting' ? CANCEL_QUESTION : 'Abort this game? It ends with no result.',
    }),
    requestOffer('resign', 'Resign', 'resign', {
      hidden: !isPlaying || mayAbort,
      question: 'Resign? It counts as a lost round.',
    }),
    requestOffer('next', isAsked('rematch') && !goesOn ? 'Accept rematch' : again, 'rematch', {
      hidden: !hasEnded || (hasAgreed && !goesOn),
      primary: true,
    }),
  ];
}

/** The one list of what can be done in an online match besides a move. */
export function remoteOffers(
  state: Situation,
  online: OnlineMatch,
  awayFor: number | null,
  isWelcome: boolean,
): MatchOffer[] {
  const { phase } = state;
  const { player, isPending, goesOn } = state.online!;
  const mayJoin = player === null && phase === 'waiting' && isWelcome;
  const isOver = (phase === 'round-over' || phase === 'match-over') && !isPending;
  const noReview = unless(isOver, 'the round has no result yet');
  const screens = [
    offer('join', 'Join', {
      hidden: !mayJoin,
      primary: true,
      refusal: unless(mayJoin, player === null ? 'no seat is open' : 'you have a seat already'),
    }),
    // The next round would begin while a player was still in the review.
    offer('review', 'Review', {
      hidden: !isOver || (goesOn && player !== null),
      refusal: noReview ?? unless(!goesOn || player === null, 'the next round is about to begin'),
    }),
  ].map((each) => ({ ...each, command: null }));
  return player === null
    ? completed([...screens, ...inviterOffers(state)], 'only a player can do that')
    : completed(
        [...screens, ...playerOffers(state, online, awayFor)],
        'an online game does not allow that',
      );
}
