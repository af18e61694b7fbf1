import { tryNewGame, type Position, type Result } from '@inarow/engine';
import { refused } from '@inarow/engine/internal';
import { singleGame, type Match } from './match.js';
import { HUMAN } from './players.js';
import { newRound } from './round.js';
import { contestantsOf } from './setup.js';

/** Four times what the longest game needs. */
const LONGEST_LINK = 10_000;

/** The part of a web address, from `#` on, that opens a position. */
export function linkTo({ game, moves }: Position): string {
  return `#game=${game.spec}${moves.length > 0 ? `&moves=${moves.join(',')}` : ''}`;
}

/** The position that a link's `#...` names, or null if it is not that kind of link. */
export function readLink(hash: string): Result<Position> | null {
  const fields = new URLSearchParams(hash.slice(0, LONGEST_LINK).replace(/^#/, ''));
  if (!fields.has('game') && !fields.has('moves')) return null;
  if (hash.length > LONGEST_LINK) {
    return refused('too-large', `a link may be ${LONGEST_LINK} characters long at most`);
  }
  const repeated = ['game', 'moves'].find((field) => fields.getAll(field).length > 1);
  if (repeated) return refused('bad-argument', `the link gives ${repeated} twice`);
  const game = fields.get('game');
  if (!game) return refused('bad-argument', 'the link names no game, as #game=tictactoe would');
  return tryNewGame(game, { moves: fields.get('moves') ?? '' });
}

/** A single game from a position, with a person in every seat. */
export function matchAt(position: Position): Match {
  const person = { spec: HUMAN, name: '', marker: '' };
  const seats = contestantsOf(Array<typeof person>(position.game.seats).fill(person), 0);
  return singleGame(newRound(seats, position));
}
