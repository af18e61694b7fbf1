import { newGame, tryNewGame, type Game } from '@inarow/engine';
import type { Dimension } from '../content/games/guide.js';
import { fittedSpec, guideTo, specWith, writtenForm } from '../content/games/guides.js';
import { isHuman, rungOf } from '../match/players.js';
import { rungSpec } from './scale.js';
import type { PlayerSetup, Setup } from './setup.js';

export const DEFAULT_LEVEL = 'medium';

export const unnamed = (spec: string): PlayerSetup => ({ spec, name: '', marker: '' });

const everyoneOn = ({ players, unseated = [] }: Setup): PlayerSetup[] => [...players, ...unseated];

/** Each game's ladder has its own top, and a game for more than two has no ladder. */
function fittedTo(game: Game, player: PlayerSetup): PlayerSetup {
  const rung = rungOf(player.spec);
  return rung === null ? player : { ...player, spec: rungSpec(game, rung) ?? DEFAULT_LEVEL };
}

/** The form with another game: seats are added or dropped, and what no longer applies is cleared. */
export function withGame(setup: Setup, game: string): Setup {
  const [before, after] = [tryNewGame(setup.game), tryNewGame(game)];
  if (!after.ok) return { ...setup, game };
  const { seats, name } = after.value.game;
  const everyone = everyoneOn(setup);
  return {
    ...setup,
    game,
    players: Array.from({ length: seats }, (_, at) =>
      fittedTo(after.value.game, everyone[at] ?? unnamed(DEFAULT_LEVEL)),
    ),
    unseated: everyone.slice(seats),
    starter: setup.starter === 'random' || setup.starter < seats ? setup.starter : 0,
    empty: before.ok && before.value.game.name === name ? setup.empty : null,
  };
}

/** The form with another choice for one of `ruleOptionsOf`. */
export const withRule = (setup: Setup, name: string, value: string | number): Setup =>
  withGame(setup, writtenForm(specWith(newGame(setup.game).game, { [name]: value })));

/** The numbers that a form offers for its game. None if the board has only one size. */
export function dimensionsOf({ game }: Setup): Dimension[] {
  const start = newGame(game);
  return guideTo(start.game).sizing?.dimensions(start) ?? [];
}

/**
 * The form with one of {@link dimensionsOf} changed. A line that no longer fits is shortened, and a
 * rule that no longer fits is dropped.
 */
export function withDimension(setup: Setup, name: Dimension['name'], value: number): Setup {
  const start = newGame(setup.game);
  const options = guideTo(start.game).sizing?.options(start, name, value) ?? {};
  return withGame(setup, fittedSpec(start.game, options));
}

/** The `empty` that a form offers for a short game, or null if the game has no random start. */
export const shortStartOf = (game: Game): number | null => guideTo(game).randomStart?.usual ?? null;

/**
 * The form with the names and markers of an earlier one. A seat also keeps its level if both forms
 * give it to a bot.
 */
export function withPlayersOf(setup: Setup, earlier: Setup): Setup {
  const everyone = everyoneOn(earlier);
  const players = setup.players.map((player, at) => {
    const before = everyone[at] ?? player;
    return isHuman(before) === isHuman(player) ? before : { ...before, spec: player.spec };
  });
  return withGame({ ...setup, players, unseated: everyone.slice(players.length) }, setup.game);
}
