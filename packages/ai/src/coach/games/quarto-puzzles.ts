import { generalKit, type PuzzleKit } from '../puzzles/kit.js';

export const kit: PuzzleKit = {
  ...generalKit,
  // A win that takes more than a turn ends with a rival who has only deadly pieces to give.
  *motifsIn(_position, _solutions, { turns, budget }) {
    if (budget.spend()) yield;
    return turns > 1 ? ['safe-pieces'] : [];
  },
};
