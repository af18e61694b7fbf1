/**
 * Helpers for testing players, spectators and games.
 *
 * @packageDocumentation
 */
import { InarowError, unwrap } from './errors.js';
import { newGame, type DetailsOf } from './new-game.js';
import type { Player } from './play-game.js';
import type { GameType, Position } from './position.js';
import { playMoves } from './syntax/move-list.js';

/** The position after some moves: `after('tictactoe', 'b2 a1')`. Throws if one is illegal. */
export function after<Spec extends string>(
  game: Spec,
  moves?: string | readonly string[],
): Position<DetailsOf<Spec>>;
/** The same for a game of your own, with its default options. */
export function after<Details>(
  game: GameType<Details>,
  moves?: string | readonly string[],
): Position<Details>;
export function after(game: string | GameType, moves: string | readonly string[] = ''): Position {
  return unwrap(playMoves(typeof game === 'string' ? newGame(game) : game.start(), moves));
}

/** A player that makes the given moves in order, legal or not, and throws when they run out. */
export function scriptedPlayer(moves: string | readonly string[]): Player {
  const script = typeof moves === 'string' ? moves.split(/[\s,]+/).filter(Boolean) : moves;
  let played = 0;
  return {
    name: 'scripted',
    chooseMove() {
      const move = script[played++];
      if (move === undefined) throw new InarowError('player-failed', 'its script has run out');
      return move;
    },
  };
}
