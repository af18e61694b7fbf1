import type { Result, Seat } from '@inarow/engine';
import { attempt, refused, unwrap } from '@inarow/engine/internal';
import { currentRound, gameOf, withCurrentRound, type Match } from './match.js';
import { readOccupant, type IsOutside, type Occupant } from './players.js';
import { assisted, isTouched, type Round } from './round.js';

/** The round with a seat in other hands. Once anything has been played, that counts as help. */
export function withOccupant(round: Round, seat: Seat, { kind, spec }: Occupant): Round {
  const before = round.seats[seat - 1]!;
  const seats = round.seats.with(seat - 1, { ...before, kind, spec, absent: null });
  const isSame = spec === (before.absent ?? before.spec);
  return isTouched(round) && !isSame ? assisted({ ...round, seats }, 'level') : { ...round, seats };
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
  const round = currentRound(match);
  if (specs.length > round.seats.length) {
    const counts = `${round.seats.length} seats, but there are ${specs.length} players`;
    return refused('bad-argument', `${gameOf(match).spec} has ${counts}`);
  }
  const vacant = round.seats.flatMap(({ absent }, at) => (absent === null ? [] : [at + 1]));
  const fillsVacant = specs.length === vacant.length && specs.every((spec) => isOutside?.(spec));
  const reseat = (next: Round, spec: string, at: number): Round => {
    const occupant = unwrap(readOccupant(spec, gameOf(match), isOutside));
    return withOccupant(next, fillsVacant ? vacant[at]! : at + 1, occupant);
  };
  return attempt(() => withCurrentRound(match, specs.reduce(reseat, round)));
}

/**
 * A match as it was read from storage, with the outside programs that are running for `mine` back
 * in their seats.
 */
export function withProgramsOf(stored: Match, mine: Match): Match {
  const running = currentRound(mine).seats.filter(({ kind }) => kind === 'program');
  const round = currentRound(stored);
  const seats = round.seats.map(
    (player) =>
      running.find(({ index, spec }) => index === player.index && spec === player.absent) ?? player,
  );
  return withCurrentRound(stored, { ...round, seats });
}
