import { newGame, type Game, type Position, type Seat } from '@inarow/engine';
import { isHuman, MODES, sideText, type Setup } from '@inarow/session';
import { usesStones } from '../boards/mnk/stones.js';

export const gameIn = ({ game }: Setup): Game => newGame(game).game;

export const LADDER = { value: 'ladder', label: 'Ladder' };

/** A seat of a position, called by what the board shows for it. */
export const seatLabel = (position: Position, seat: Seat): string =>
  sideText(position, seat, usesStones(position) && position.game.seats === 2);

/** The number of the mode that the form still is, at any level, or -1. */
export const modeOf = (setup: Setup): number =>
  MODES.findIndex(
    ({ setup: mode }) =>
      gameIn(mode) === gameIn(setup) &&
      mode.wins === setup.wins &&
      mode.players.every((player, at) => isHuman(player) === isHuman(setup.players[at]!)),
  );

/** What was typed as the wins to play to: nothing is a single game, and nonsense is NaN. */
export function readWins(text: string): number | null {
  // Some keyboards type full-width digits, which normalising turns into plain ones.
  const typed = text.normalize('NFKC').trim();
  if (typed === '') return null;
  return /^\d+$/.test(typed) ? Number(typed) : NaN;
}
