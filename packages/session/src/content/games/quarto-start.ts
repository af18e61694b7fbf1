import type { Position, Random } from '@inarow/engine';
import { pick, shuffled } from '@inarow/engine/internal';

export const QUARTO_SQUARES = 16;

/** Under `call=manual` a line does not end the game, but can be called. */
const holdsLine = ({ outcome, legalMoves }: Position): boolean =>
  Boolean(outcome?.winner) || legalMoves.includes('quarto');

/** The first of the moves, taken in random order, whose position passes the test. */
function randomStep(
  position: Position,
  random: Random,
  passes: (next: Position) => boolean,
): Position | null {
  for (const move of shuffled(random, position.legalMoves)) {
    const next = position.play(move);
    if (passes(next)) return next;
  }
  return null;
}

const cannotWinAtOnce = (holding: Position): boolean =>
  holding.legalMoves.every((square) => !holdsLine(holding.play(square)));

function tryToFill(start: Position, pieces: number, random: Random): Position | null {
  let position: Position | null = start;
  for (let placed = 0; placed < pieces; placed++) {
    const holding = position.play(pick(random, position.legalMoves));
    position = randomStep(holding, random, (next) => !holdsLine(next));
    if (!position) return null;
  }
  return randomStep(position, random, cannotWinAtOnce);
}

/**
 * A random Quarto position with `empty` squares left and no line, in which the seat to move holds
 * a piece that cannot win at once.
 */
export function randomQuartoStart(start: Position, empty: number, random: Random): Position {
  for (;;) {
    const position = tryToFill(start, QUARTO_SQUARES - empty, random);
    if (position) return position;
  }
}
