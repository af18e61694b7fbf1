import type { Position, UltimateDetails } from '@inarow/engine';
import { smallBoardOf } from '@inarow/session';
import { inset, type Box } from '../board.js';
import { CELL, type Layout, type PlacedSquare } from '../layout.js';

/** One of the nine small boards, as it is to be drawn. */
export interface SmallBoard {
  readonly box: Box;
  readonly squares: readonly PlacedSquare[];
  readonly owner: number | null;
  readonly playable: boolean;
  /** Whether it takes no more moves, so that its owner's mark may cover it. */
  readonly settled: boolean;
}

const RIM = 5;

export function smallBoards(
  position: Position<UltimateDetails>,
  layout: Layout,
  ended = false,
): SmallBoard[] {
  const { owners, playableBoards } = position.details;
  const winsClose = position.game.options.won === 'closed';
  return owners.map((owner, index) => {
    const squares = layout.rows.flat().filter((square) => smallBoardOf(square) === index);
    const full = squares.every(({ name }) => position.at(name) !== null);
    return {
      box: inset({ ...squares[0]!.box, width: 3 * CELL, height: 3 * CELL }, -RIM),
      squares,
      owner,
      playable: !ended && playableBoards.includes(index),
      settled: full || (owner !== null && (winsClose || position.outcome !== null)),
    };
  });
}

/** The boards that the opponent may play in after a move. None if the move is illegal or ends the game. */
export function boardsAfter(position: Position<UltimateDetails>, move: string): readonly number[] {
  const after = position.tryPlay(move);
  return after.ok ? after.value.details.playableBoards : [];
}
