import type { Seat } from '@inarow/engine';
import { historyOf } from '@inarow/engine/internal';
import { fairResultOf } from './fair-result.js';
import { isHere } from './players.js';
import {
  assisted,
  isWatched,
  movedTo,
  playerIn,
  progressOf,
  startOf,
  type Round,
} from './round.js';

/** The round at an earlier point, from which redo leads back. It counts as help if people play. */
function takenBack(round: Round, earlier: Round): Round {
  const back = { ...earlier, redo: [...round.redo, progressOf(round)] };
  if (isWatched(round)) return back;
  return assisted({ ...back, firstResult: fairResultOf(round) ?? undefined }, 'undo');
}

/**
 * The round one step back, or null if there is none. A step lifts a resignation or agreement, or
 * returns to the last move that a person made. Between bots it is one move.
 */
export function undone(round: Round): Round | null {
  if (round.result !== null && !round.position.outcome) {
    return takenBack(round, movedTo(round, round.position));
  }
  const earlier = historyOf(round.position).slice(round.setupMoves, -1);
  const target = isWatched(round)
    ? earlier.at(-1)
    : earlier.findLast(({ turn }) => isHere(playerIn(round, turn)!));
  return target ? takenBack(round, movedTo(round, target)) : null;
}

/** The round at the start of the last turn in which a seat moved, or null if it has not moved. */
export function beforeTurnOf(round: Round, seat: Seat): Round | null {
  const earlier = historyOf(round.position).slice(round.setupMoves, -1);
  const target = earlier.findLast(
    ({ turn }, at) => turn === seat && earlier[at - 1]?.turn !== seat,
  );
  return target ? assisted(movedTo(round, target), 'takeback') : null;
}

/** The round as it was set up. */
export const restarted = (round: Round): Round => takenBack(round, movedTo(round, startOf(round)));

/** The round as it was before the last undo or restart, or null if there was none. */
export function redone(round: Round): Round | null {
  const ahead = round.redo.at(-1);
  return ahead ? { ...round, ...ahead, redo: round.redo.slice(0, -1) } : null;
}
