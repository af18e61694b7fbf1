import { attempt, InarowError, unwrap, type Result } from './errors.js';
import type { MnkDetails } from './games/mnk/details.js';
import type { QuartoDetails } from './games/quarto/quarto.js';
import type { UltimateDetails } from './games/ultimate/ultimate.js';
import { KNOWN, namesOf } from './known-games.js';
import type { GameType, Position } from './position.js';
import type { Seat } from './rules.js';
import { setUp } from './set-up/set-up.js';
import { playMoves } from './syntax/move-list.js';
import { splitSpec } from './spec.js';
import { quote, suggest } from './text.js';

/** Games of your own, to be known beside the built-in ones wherever a spec is read. */
export interface KnownGames {
  /** What {@link defineGame} returned for each. */
  readonly games?: readonly GameType[] | undefined;
}

/** What {@link newGame} takes besides the spec. */
export interface NewGameOptions extends KnownGames {
  /**
   * A diagram to start from: rows from the top, joined by `/`, as in `x../.o./...`. Fields may follow
   * after commas: `turn=2`, Ultimate's `next=centre`, Quarto's `hand=TBQD`.
   */
  readonly board?: string | null | undefined;
  /** The seat to move in `board`. By default it is the first of those with the fewest marks. */
  readonly turn?: Seat | undefined;
  /** Moves to start with: one by one, or as they stand in a record. */
  readonly moves?: string | readonly string[] | undefined;
}

/** The type of `Position.details` for a spec that is written out in the source. */
export type DetailsOf<Spec extends string> = Spec extends `${infer Name}:${string}`
  ? DetailsOf<Name>
  : Spec extends 'mnk' | 'tictactoe' | 'gomoku' | 'renju'
    ? MnkDetails
    : Spec extends 'ultimate'
      ? UltimateDetails
      : Spec extends 'quarto'
        ? QuartoDetails
        : unknown;

/** The start of a game such as `gomoku` or `mnk:size=5,k=4`. Throws if the spec, the board or a move is wrong. */
export function newGame<Spec extends string>(
  spec: Spec,
  { games = [], board = null, turn, moves = [] }: NewGameOptions = {},
): Position<DetailsOf<Spec>> {
  const { name, options } = splitSpec(spec);
  const types = [...games, ...KNOWN];
  const type = types.find((candidate) => namesOf(candidate).includes(name));
  if (!type) {
    const hint = suggest(name, types.flatMap(namesOf));
    throw new InarowError('unknown-game', `unknown game ${quote(name)}; ${hint}`);
  }
  const empty = type.start(options, name);
  if (board === null && turn !== undefined) {
    throw new InarowError('bad-argument', 'a turn can only be given with a board to start from');
  }
  const start = board === null ? empty : unwrap(setUp(empty.game, board, turn));
  return unwrap(playMoves(start, moves)) as Position<DetailsOf<Spec>>;
}

/** Like {@link newGame}, for outside input: what is wrong is returned instead of thrown. */
export const tryNewGame = (spec: string, options?: NewGameOptions): Result<Position> =>
  attempt(() => newGame(spec, options));
