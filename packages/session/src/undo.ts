import { historyOf } from '@inarow/engine/internal';
import { isHuman } from './players.js';
import { movedTo, playerIn, type Round } from './round.js';

/**
 * The round one step back, or null if there is none. A step lifts a resignation or agreement, or
 * returns to the last move that a person made. Between bots it is one move.
 */
export function undone(round: Round): Round | null {
  if (round.result !== null && !round.position.outcome) return movedTo(round, round.position);
  const earlier = historyOf(round.position).slice(round.setupMoves, -1);
  const target = round.seats.some(isHuman)
    ? earlier.findLast(({ turn }) => isHuman(playerIn(round, turn)!))
    : earlier.at(-1);
  return target ? movedTo(round, target) : null;
}

/** The round as it was set up. */
export const restarted = (round: Round): Round =>
  movedTo(round, historyOf(round.position)[round.setupMoves]!);
