import type { Position } from '@inarow/engine';
import { currentRound, playersOf, scoreOf, type Match, type Score } from './match.js';
import type { Speed } from './pace.js';
import { isHuman, type Contestant } from './players.js';
import { hasBegun, playerToMove, type Round } from './round.js';
import { undone } from './undo.js';

/** What a session holds. Everything else that a screen shows follows from it. */
export interface Facts {
  readonly match: Match;
  /** The rounds as they were before each undo, the last undo last. */
  readonly redo: readonly Round[];
  /** Bots do not move. */
  readonly paused: boolean;
  /** While paused, one more move has been asked for. */
  readonly stepping: boolean;
  readonly speed: Speed;
  /** With `debug`, the minimax tree of the last bot's turn. */
  readonly tree: readonly string[] | null;
  /** Why a bot could not move. Play is then paused, and `resume` asks it again. */
  readonly failure: string | null;
}

/** Everything that a game screen shows. A new object after every change. */
export interface SessionState extends Omit<Facts, 'redo' | 'stepping'> {
  readonly round: Round;
  readonly position: Position;
  /** In a fixed order. `round.seats` has them by seat. */
  readonly players: readonly Contestant[];
  readonly score: Score;
  readonly phase: 'playing' | 'round-over' | 'match-over';
  readonly toMove: Contestant | null;
  /** A person is to move. */
  readonly acceptsMove: boolean;
  /** A bot is to move, and is working on it. */
  readonly thinking: boolean;
  /** Every seat is a bot. */
  readonly watching: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly canRestart: boolean;
  /** Who `resign` would resign for: the person to move, or else the only person. */
  readonly resigner: Contestant | null;
  /** No seat can win any more, so `agreeDraw` is on offer. */
  readonly deadDraw: boolean;
}

export function stateOf({ redo, stepping, ...facts }: Facts): SessionState {
  const round = currentRound(facts.match);
  const { position, seats } = round;
  const score = scoreOf(facts.match);
  const toMove = playerToMove(round);
  const playing = toMove !== null;
  const acceptsMove = playing && isHuman(toMove);
  const people = seats.filter(isHuman);
  const onlyPerson = playing && people.length === 1 ? people[0]! : null;
  return {
    ...facts,
    round,
    position,
    players: playersOf(facts.match),
    score,
    phase: playing ? 'playing' : score.end ? 'match-over' : 'round-over',
    toMove,
    acceptsMove,
    thinking: playing && !acceptsMove && (!facts.paused || stepping),
    watching: people.length === 0,
    canUndo: undone(round) !== null,
    canRedo: redo.length > 0,
    canRestart: playing && hasBegun(round),
    resigner: acceptsMove ? toMove : onlyPerson,
    deadDraw: playing && seats.every((_, at) => !position.canWin(at + 1)),
  };
}
