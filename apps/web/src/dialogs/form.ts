import { newGame, type Game, type MnkDetails } from '@inarow/engine';
import { isHuman, MODES, specWith, withGame, type Preset, type Setup } from '@inarow/session';

/** A board of k in a row, as the form's fields have it. */
export interface BoardFields extends MnkDetails {
  readonly players: number;
}

export const gameIn = ({ game }: Setup): Game => newGame(game).game;

/** The form with another board. A line that no longer fits is shortened. */
export function withBoard(setup: Setup, { width, height, k, players }: BoardFields): Setup {
  const options = { size: `${width}x${height}`, k: Math.min(k, Math.max(width, height)), players };
  return withGame(setup, specWith(gameIn(setup), options));
}

/** A mode's form. Names and markers stay wherever a seat is still a person's, or still a bot's. */
export function withMode(setup: Setup, { setup: mode }: Preset): Setup {
  const players = mode.players.map((player, at) => {
    const before = setup.players[at];
    return before && isHuman(before) === isHuman(player) ? before : player;
  });
  return { ...mode, players };
}

/** The number of the mode that the form still is, at any level, or -1. */
export const modeOf = (setup: Setup): number =>
  MODES.findIndex(
    ({ setup: mode }) =>
      gameIn(mode) === gameIn(setup) &&
      mode.wins === setup.wins &&
      mode.players.every((player, at) => isHuman(player) === isHuman(setup.players[at]!)),
  );

/** What was typed as the wins to play to: nothing is a single game, and nonsense is NaN. */
export const readWins = (text: string): number | null => (text.trim() === '' ? null : Number(text));
