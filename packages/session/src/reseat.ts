import type { Result } from '@inarow/engine';
import { attempt, refused, unwrap } from '@inarow/engine/internal';
import { currentRound, gameOf, withCurrentRound, type Match } from './match.js';
import { checkPlayer, type IsOutside } from './players.js';
import { assisted, hasBegun } from './round.js';

/** The match with another person, level or program playing for the player with that index. */
export function withPlayer(
  match: Match,
  index: number,
  spec: string,
  isOutside?: IsOutside,
): Result<Match> {
  const round = currentRound(match);
  const seat = round.seats.findIndex((player) => player.index === index);
  if (seat < 0) return refused('bad-argument', `there is no player ${index + 1}`);
  return attempt(() => {
    const before = round.seats[seat]!;
    const player = { ...before, spec: unwrap(checkPlayer(spec, gameOf(match), isOutside)) };
    const changed = { ...round, seats: round.seats.with(seat, { ...player, absent: null }) };
    const isSame = player.spec === (before.absent ?? before.spec);
    return withCurrentRound(
      match,
      hasBegun(round) && !isSame ? assisted(changed, 'level') : changed,
    );
  });
}

/**
 * A resumed match with the players that the user named again. They fill the seats in order, unless
 * they are just the outside programs that the record could not start: those go back to their seats.
 */
export function withSeats(
  match: Match,
  specs: readonly string[],
  isOutside?: IsOutside,
): Result<Match> {
  const { seats } = currentRound(match);
  if (specs.length > seats.length) {
    const counts = `${seats.length} seats, but there are ${specs.length} players`;
    return refused('bad-argument', `${gameOf(match).spec} has ${counts}`);
  }
  const vacant = seats.filter(({ absent }) => absent !== null);
  const fillsVacant = specs.length === vacant.length && specs.every((spec) => isOutside?.(spec));
  const players = fillsVacant ? vacant : seats;
  return attempt(() =>
    specs.reduce(
      (next, spec, at) => unwrap(withPlayer(next, players[at]!.index, spec, isOutside)),
      match,
    ),
  );
}
