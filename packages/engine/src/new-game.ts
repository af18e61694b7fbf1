import { attempt, InarowError, type Result } from './errors.js';
import type { GameType } from './game.js';
import { mnk, type MnkDetails } from './games/mnk/mnk.js';
import { quarto, type QuartoDetails } from './games/quarto/quarto.js';
import { ultimate, type UltimateDetails } from './games/ultimate/ultimate.js';
import type { Position } from './position.js';
import { splitSpec } from './spec.js';
import { quote, suggest } from './text.js';

const BUILT_IN: readonly GameType[] = [mnk, ultimate, quarto];

/** Games of your own, to be known beside the built-in ones wherever a spec is read. */
export interface KnownGames {
  readonly games?: readonly GameType[] | undefined;
}

/** The type of `Position.details` for a spec that is written out in the source. */
export type DetailsOf<Spec extends string> = Spec extends `${infer Name}:${string}`
  ? DetailsOf<Name>
  : Spec extends 'mnk' | 'tictactoe' | 'gomoku'
    ? MnkDetails
    : Spec extends 'ultimate'
      ? UltimateDetails
      : Spec extends 'quarto'
        ? QuartoDetails
        : unknown;

const namesOf = (type: GameType): string[] => [...type.aliases, type.name];

/** The empty board of a game such as `gomoku` or `mnk:size=5,k=4`. Throws if the spec is wrong. */
export function newGame<Spec extends string>(
  spec: Spec,
  { games = [] }: KnownGames = {},
): Position<DetailsOf<Spec>> {
  const { name, options } = splitSpec(spec);
  const types = [...games, ...BUILT_IN];
  const type = types.find((candidate) => namesOf(candidate).includes(name));
  if (!type) {
    const hint = suggest(name, types.flatMap(namesOf));
    throw new InarowError('unknown-game', `unknown game ${quote(name)}; ${hint}`);
  }
  return type.start(options, name) as Position<DetailsOf<Spec>>;
}

/** Like {@link newGame}, for outside input: a wrong spec gives its reason instead of throwing. */
export const tryNewGame = (spec: string, known?: KnownGames): Result<Position> =>
  attempt(() => newGame(spec, known));
