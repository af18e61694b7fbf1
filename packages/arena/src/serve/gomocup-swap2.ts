import { playMoves, type Position } from '@inarow/engine';
import { openingStepOf, stonesOf, unwrap } from '@inarow/engine/internal';

/** The position that the stones of `SWAP2BOARD` stand for. */
export function swap2Position(start: Position, stones: readonly string[]): Position {
  if (![0, 3, 5].includes(stones.length)) {
    throw new Error(`SWAP2BOARD takes 0, 3 or 5 stones, not ${stones.length}`);
  }
  return unwrap(playMoves(start, stones.length === 5 ? stones.toSpliced(3, 0, 'more') : stones));
}

/** How many searches share the time that is left. A choice of colour may be followed by a stone. */
function searchesLeft(position: Position): number {
  const step = openingStepOf(position);
  if (step === 'choose') return 2;
  return step === null ? 1 : (step === 'propose' ? 3 : 5) - stonesOf(position).length;
}

/**
 * Plays until the turn passes, since `SWAP2BOARD` has one answer for all those moves. `think` is
 * told what share of the remaining time it may take.
 */
export async function playSwap2Turn(
  asked: Position,
  think: (position: Position, share: number) => Promise<string>,
): Promise<Position> {
  let position = asked;
  while (position.turn === asked.turn) {
    position = position.play(await think(position, 1 / searchesLeft(position)));
  }
  return position;
}
