import { newGame, tryNewGame, type Game } from '@inarow/engine';
import type { Dimension } from './games/guide.js';
import { guideTo, specWith } from './games/guides.js';
import { isHuman } from './players.js';
import type { PlayerSetup, Setup } from './setup.js';

export const DEFAULT_LEVEL = 'medium';

export const unnamed = (spec: string): PlayerSetup => ({ spec, name: '', marker: '' });

/** The form with another game: seats are added or dropped, and what no longer applies is cleared. */
export function withGame(setup: Setup, game: string): Setup {
  const [before, after] = [tryNewGame(setup.game), tryNewGame(game)];
  if (!after.ok) return { ...setup, game };
  const { seats, name } = after.value.game;
  return {
    ...setup,
    game,
    players: Array.from({ length: seats }, (_, at) => setup.players[at] ?? unnamed(DEFAULT_LEVEL)),
    starter: setup.starter === 'random' || setup.starter < seats ? setup.starter : 0,
    empty: before.ok && before.value.game.name === name ? setup.empty : null,
  };
}

/** The form with another choice for one of `ruleOptionsOf`. */
export const withRule = (setup: Setup, name: string, value: string | number): Setup =>
  withGame(setup, specWith(newGame(setup.game).game, { [name]: value }));

/** The numbers that a form offers for its game. None if the board has only one size. */
export function dimensionsOf({ game }: Setup): Dimension[] {
  const start = newGame(game);
  return guideTo(start.game).sizing?.dimensions(start) ?? [];
}

/** The form with one of {@link dimensionsOf} changed. A line that no longer fits is shortened. */
export function withDimension(setup: Setup, name: Dimension['name'], value: number): Setup {
  const start = newGame(setup.game);
  const options = guideTo(start.game).sizing?.options(start, name, value) ?? {};
  return withGame(setup, specWith(start.game, options));
}

/** The `empty` that a form offers for a short game, or null if the game has no random start. */
export const shortStartOf = (game: Game): number | null => guideTo(game).randomStart?.usual ?? null;

/** The form with the players of an earlier one, wherever a seat is still a person's or a bot's. */
export const withPlayersOf = (setup: Setup, earlier: Setup): Setup => ({
  ...setup,
  players: setup.players.map((player, at) => {
    const before = earlier.players[at];
    return before && isHuman(before) === isHuman(player) ? before : player;
  }),
});
