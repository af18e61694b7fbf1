import type { Result, Seat } from '@inarow/engine';
import { accepted, refused } from '@inarow/engine/internal';
import { punched, runOut, timesLeft, withClockStarted, withClockStopped } from './clock.js';
import { currentRound, withCurrentRound, withNextRound, type Match } from './match.js';
import { isComputer, type Occupant } from './players.js';
import {
  agreedDrawn,
  assisted,
  flagged,
  givenUp,
  hasBegun,
  isDeadDraw,
  isWatched,
  movedTo,
  playerIn,
  playerToMove,
  type Round,
} from './round.js';
import { withOccupant } from './seats.js';
import { beforeTurnOf, redone, restarted, undone } from './undo.js';

interface Move {
  readonly type: 'move';
  readonly seat: Seat;
  readonly move: string;
  /** The most milliseconds to charge for it, where some of the delay was not the player's doing. */
  readonly took?: number | undefined;
  /** The milliseconds to which the user capped the bot that made it. */
  readonly cap?: number | undefined;
}

/** One change to a match, as plain data. `seat` is the seat that acts, or that changes hands. */
export type Action =
  | Move
  /** `draw` ends a round that nobody can win. `flag` ends one in which the seat's time is up. */
  | { readonly type: 'resign' | 'draw' | 'flag'; readonly seat: Seat }
  /** A draw or a takeback that the seat asked for, and to which all players have agreed. */
  | { readonly type: 'agreed-draw' | 'agreed-takeback'; readonly seat: Seat }
  | { readonly type: 'forfeit'; readonly seat: Seat; readonly reason: string }
  | { readonly type: 'assist'; readonly seat: Seat; readonly help: string }
  | { readonly type: 'reseat'; readonly seat: Seat; readonly occupant: Occupant }
  /** Someone who only watches bots may do these too, and then `seat` is null. */
  | { readonly type: 'undo' | 'redo' | 'restart' | 'next'; readonly seat: Seat | null };

/** These would change the game behind the back of a player at another screen. */
const AT_ONE_SCREEN: readonly Action['type'][] = ['undo', 'redo', 'restart', 'reseat'];

/** Only these can follow the end of a round. */
const AFTER_PLAY: readonly Action['type'][] = ['undo', 'redo', 'next'];

const notNow = (reason: string): Result<never> => refused('bad-argument', reason);

/** Why this seat may not take this kind of action now, whatever its details. */
function checkSender(round: Round, { type, seat }: Action): Result<never> | null {
  if (seat !== null && round.seats[seat - 1] === undefined) {
    return notNow(`there is no seat ${seat}`);
  }
  if (seat === null && !round.seats.every(isComputer)) return notNow('only a player can do that');
  if (!AFTER_PLAY.includes(type) && round.result !== null) {
    return refused('game-over', 'the round is over');
  }
  if (AT_ONE_SCREEN.includes(type) && round.seats.some(({ kind }) => kind === 'remote')) {
    return notNow('that needs every player to be at one screen');
  }
  return null;
}

/** A step forward in play. What was undone can no longer be redone after it. */
const advanced = (round: Round): Result<Round> => accepted({ ...round, redo: [] });

const orElse = (round: Round | null, refusal: string): Result<Round> =>
  round ? accepted(round) : notNow(refusal);

function play(round: Round, { seat, move, took, cap }: Move): Result<Round> {
  const toMove = playerToMove(round)!;
  if (toMove !== playerIn(round, seat)) {
    return refused('illegal-move', `it is ${toMove.name}'s turn`);
  }
  const played = round.position.tryPlay(move);
  if (!played.ok) return played;
  const clock = round.clock && punched(round.clock, played.value, took);
  if (round.clock && !clock) return refused('game-over', `${toMove.name}'s time is up`);
  const botTime = isWatched(round) ? round.botTime : (cap ?? round.botTime);
  return advanced({ ...movedTo(round, played.value), clock, botTime });
}

/** The round's clock is stopped, so that nothing here depends on the time. */
function applyToRound(round: Round, action: Action): Result<Round> {
  switch (action.type) {
    case 'move':
      return play(round, action);
    case 'resign':
      return advanced(givenUp(round, action.seat, 'resignation'));
    case 'forfeit':
      return advanced(givenUp(round, action.seat, 'forfeit', action.reason));
    case 'draw':
      return isDeadDraw(round)
        ? advanced(agreedDrawn(round))
        : notNow('a line can still be made, so it is not a draw yet');
    case 'agreed-draw':
      return advanced(agreedDrawn(round));
    case 'agreed-takeback':
      return orElse(beforeTurnOf(round, action.seat), 'you have no move to take back');
    case 'flag':
      return action.seat === round.position.turn && timesLeft(round, 0)?.[action.seat - 1] === 0
        ? advanced(flagged({ ...round, clock: runOut(round.position, round.clock!) }))
        : notNow('the time is not up');
    case 'assist':
      return accepted(isWatched(round) ? round : assisted(round, action.help));
    case 'reseat':
      return accepted(withOccupant(round, action.seat, action.occupant));
    case 'undo':
      return orElse(undone(round), 'there is nothing to undo');
    case 'redo':
      return orElse(redone(round), 'there is nothing to redo');
    case 'restart':
      return orElse(hasBegun(round) ? restarted(round) : null, 'the round has not begun');
    case 'next':
      return notNow('the round is still being played');
  }
}

/**
 * The rules of a match: what it becomes when an action is taken at the time `now`, or why the
 * action is refused. It reads no clock, draws no random number and changes nothing.
 */
export function apply(match: Match, action: Action, now: number): Result<Match> {
  const round = currentRound(match);
  const refusal = checkSender(round, action);
  if (refusal) return refusal;
  if (action.type === 'next' && round.result !== null) return accepted(withNextRound(match, now));
  // What is played on at one screen is no longer the game that its server has.
  const isTakenOffline =
    action.type !== 'assist' && !round.seats.some(({ kind }) => kind === 'remote');
  const own = round.link !== null && isTakenOffline ? { ...round, link: null } : round;
  const changed = applyToRound(withClockStopped(own, now), action);
  return changed.ok
    ? accepted(withCurrentRound(match, withClockStarted(changed.value, now)))
    : changed;
}
