import type { Spectator } from './play-game.js';

/** A spectator that prints each move and board, and then the result. */
export function printMoves(print: (text: string) => void = (text) => console.log(text)): Spectator {
  return ({ seat, move, position }) => {
    print(`Seat ${seat} plays ${move}\n${String(position)}\n`);
    const { outcome } = position;
    if (outcome) print(outcome.winner === null ? 'Draw' : `Seat ${outcome.winner} wins`);
  };
}
