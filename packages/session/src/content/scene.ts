import { newGame, type Position } from '@inarow/engine';

/** A position to show, as data. */
export interface Scene {
  readonly game: string;
  readonly moves: string;
}

export const positionOf = ({ game, moves }: Scene): Position => newGame(game, { moves });
