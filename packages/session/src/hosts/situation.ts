import type { Position, Seat } from '@inarow/engine';
import { currentRound, playersOf, scoreOf, type Match, type Score } from '../match/match.js';
import { isComputer, isHere, type Contestant } from '../match/players.js';
import { isDeadDraw, isWatched, playerToMove, type Round } from '../match/round.js';
import type { OnlineState } from './online-state.js';
import type { Speed } from './pace.js';

/** What a host holds. Everything else that a screen shows follows from it. */
export interface StoredState {
  readonly match: Match;
  /** Whether the match would be there after a reload. An untouched board is not stored. */
  readonly isStored: boolean;
  /** Whether bots are kept from moving. */
  readonly paused: boolean;
  /** Whether one more move has been asked for during a pause. */
  readonly stepping: boolean;
  readonly speed: Speed;
  /** With `debug`, the minimax tree of the last bot's turn. */
  readonly tree: readonly string[] | null;
  /** Why a bot could not move. Play is then paused, and `resume` asks it again. */
  readonly failure: string | null;
  /** What happened elsewhere, such as in another window, to be told to the user with this change. */
  readonly notice: string | null;
  /** Null for a match on this device. */
  readonly online: OnlineState | null;
}

/** How a match stands, as seen from this screen. */
export interface Situation extends StoredState {
  readonly round: Round;
  readonly position: Position;
  /** In a fixed order. `round.seats` has them by seat. */
  readonly players: readonly Contestant[];
  readonly score: Score;
  /** Only an online match can be `waiting` for players, or `aborted` without a result. */
  readonly phase: 'waiting' | 'playing' | 'round-over' | 'match-over' | 'aborted';
  readonly toMove: Contestant | null;
  /** The seat that this screen acts for: the one to move if it is here, or else the first here. */
  readonly seat: Seat | null;
  /** Whether a person at this screen is to move. */
  readonly acceptsMove: boolean;
  /** Whether a bot is to move, and is working on it. */
  readonly thinking: boolean;
  /** Whether the person at this screen holds no seat. */
  readonly watching: boolean;
  /** Whether no seat can win any more, so that a draw is on offer. */
  readonly deadDraw: boolean;
}

export function situationOf(stored: StoredState): Situation {
  const { match, paused, stepping, online } = stored;
  const round = currentRound(match);
  const { position, seats } = round;
  const score = scoreOf(match);
  const toMove = online?.halt ? null : playerToMove(round);
  const acceptsMove = toMove !== null && isHere(toMove);
  return {
    ...{ ...stored, round, position, score, toMove, acceptsMove },
    players: playersOf(match),
    phase: online?.halt ?? (toMove ? 'playing' : score.end ? 'match-over' : 'round-over'),
    seat: acceptsMove ? position.turn : seats.findIndex(isHere) + 1 || null,
    thinking: toMove !== null && isComputer(toMove) && (!paused || stepping),
    watching: isWatched(round),
    deadDraw: isDeadDraw(round),
  };
}
