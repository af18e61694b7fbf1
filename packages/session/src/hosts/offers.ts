import type { Position } from '@inarow/engine';
import { capitalised, plural } from '../content/grammar.js';
import { apply, type Action } from '../match/apply.js';
import { isSeries, isUnfinished, type Match } from '../match/match.js';
import { isComputer, isHere } from '../match/players.js';
import { hasBegun, playerIn } from '../match/round.js';
import { offer, unless, type Offer } from '../offer.js';
import type { Command } from './command.js';
import { SPEEDS } from './pace.js';
import type { Situation } from './situation.js';

const OFFER_IDS = [
  ...(['undo', 'redo', 'restart', 'resign', 'draw', 'next'] as const),
  ...(['pause', 'step', 'slower', 'faster', 'retry', 'players', 'review'] as const),
  ...(['join', 'abort', 'claim', 'decline'] as const),
];

export type MatchOfferId = (typeof OFFER_IDS)[number];

export interface MatchOffer extends Offer<MatchOfferId> {
  /** What to send to the host. Null where the app opens a screen of its own instead. */
  readonly command: Command | null;
}

type Details = Parameters<typeof offer>[2];

/** The offers, and a hidden one with that refusal for each id that they lack. */
export const completed = (offers: readonly MatchOffer[], refusal: string): MatchOffer[] => [
  ...offers,
  ...OFFER_IDS.filter((id) => !offers.some((each) => each.id === id)).map((id) => ({
    ...offer(id, capitalised(id), { hidden: true, refusal }),
    command: null,
  })),
];

/** An offer that is open exactly when the rules would accept its action. */
function actionOffer(match: Match, label: string, action: Action, details: Details): MatchOffer {
  const tried = apply(match, action, 0);
  const refusal = tried.ok ? (details?.refusal ?? null) : tried.error.message;
  return { ...offer(action.type as MatchOfferId, label, { ...details, refusal }), command: action };
}

function roundOffers(state: Situation): MatchOffer[] {
  const { match, round, position, seat, phase, watching, deadDraw, acceptsMove, failure } = state;
  const isInPlay = phase === 'playing' && !watching && !failure;
  const played = plural(position.moves.length - round.setupMoves, 'move');
  // Between several people at one screen, only the turn tells who is asking.
  const isClear = acceptsMove || round.seats.filter(isHere).length === 1;
  const asking = seat ?? 1;
  return [
    actionOffer(match, 'Undo', { type: 'undo', seat }, {}),
    actionOffer(match, 'Redo', { type: 'redo', seat }, { hidden: !isInPlay }),
    actionOffer(
      match,
      'Restart',
      { type: 'restart', seat },
      {
        hidden: !isInPlay,
        question: `Start this round again, and give up its ${played}?`,
      },
    ),
    actionOffer(
      match,
      'Resign',
      { type: 'resign', seat: asking },
      {
        hidden: !isInPlay || deadDraw,
        refusal: unless(isClear, 'only the person to move can resign'),
        question: `Resign for ${playerIn(round, asking)!.name}? It counts as a lost round.`,
      },
    ),
    actionOffer(
      match,
      'Agree draw',
      { type: 'draw', seat: asking },
      {
        hidden: !isInPlay || !deadDraw,
        refusal: unless(
          seat !== null || round.seats.every(isComputer),
          'only a player can do that',
        ),
      },
    ),
  ];
}

function playbackOffers(state: Situation, isRunning: boolean): MatchOffer[] {
  const { paused, speed, failure } = state;
  const hidden = !isRunning || failure !== null;
  const refusal = unless(isRunning, 'no bots are being watched');
  const speedOffer = (id: 'slower' | 'faster', label: string, step: number): MatchOffer => {
    const next = SPEEDS[SPEEDS.indexOf(speed) + step];
    return {
      ...offer(id, label, {
        hidden,
        refusal: refusal ?? unless(!!next, `the speed is already ${speed}`),
      }),
      command: { type: 'speed', speed: next ?? speed },
    };
  };
  return [
    {
      ...offer('pause', paused ? 'Resume' : 'Pause', { hidden, refusal }),
      command: { type: paused ? 'resume' : 'pause' },
    },
    { ...offer('step', 'Step', { hidden, refusal }), command: { type: 'step' } },
    speedOffer('slower', 'Slower', -1),
    speedOffer('faster', 'Faster', 1),
    {
      ...offer('retry', 'Try again', {
        hidden: !failure,
        primary: true,
        refusal: unless(failure !== null, 'no bot has failed'),
      }),
      command: { type: 'resume' },
    },
  ];
}

/** The one list of what can be done in a match on this device besides a move. */
export function offersFor(state: Situation): MatchOffer[] {
  const { match, round, phase, seat } = state;
  const goesOn = phase === 'round-over' && match.wins !== null;
  // Bots that are watched start their next round by themselves.
  const isRunning = round.seats.every(isComputer) && (phase === 'playing' || goesOn);
  const isResting = phase !== 'playing' && !isRunning;
  const next = goesOn ? 'Next round' : phase === 'match-over' ? 'Rematch' : 'Play again';
  const unchanged = { type: 'reseat', seat: 1, occupant: round.seats[0]! } as const;
  const { refusal } = actionOffer(match, '', unchanged, {});
  const offers: MatchOffer[] = [
    ...roundOffers(state),
    ...playbackOffers(state, isRunning),
    { ...offer('players', 'Change players', { hidden: true, refusal }), command: null },
    {
      ...offer('review', 'Review', {
        hidden: !isResting,
        refusal: unless(phase !== 'playing', 'the round is still being played'),
      }),
      command: null,
    },
    actionOffer(match, next, { type: 'next', seat }, { hidden: !isResting, primary: true }),
  ];
  return completed(offers, 'that is only for online games');
}

/** Starting a separate game from an earlier position. `leaving` is the match on the screen, if any. */
export function playOnOffer(position: Position, leaving: Match | null): Offer<'playOn'> {
  const isAtStake = leaving && isUnfinished(leaving) && leaving.rounds.some(hasBegun);
  const what = leaving && isSeries(leaving) ? 'match' : 'game';
  return offer('playOn', 'Play on', {
    refusal: unless(!position.outcome, 'the game is over in this position'),
    question: isAtStake
      ? `Leave this ${what}, and start a separate game from here? You can continue the ${what} later.`
      : null,
  });
}
