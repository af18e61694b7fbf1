import { accepted, InarowError, refused, unwrap, type Result } from './errors.js';
import { deepFreeze } from './freeze.js';
import type { Game } from './game.js';
import type { Random } from './random.js';
import { readLegalMove } from './read-move.js';
import { DRAW, PLAYING, randomMove, type Cell, type Seat } from './rules.js';
import { readSquare, squareName } from './squares.js';
import { drawGrid } from './text-board.js';
import { quote } from './text.js';

/** How a game ended on the board. */
export interface Outcome {
  /** Null for a draw. */
  readonly winner: Seat | null;
}

/** A game at one moment, with the moves that led to it. It never changes: `play` makes another. */
export interface Position<Details = unknown> {
  /** The game and its options. */
  readonly game: Game<Details>;
  /** The seat to move, or null once the game is over. */
  readonly turn: Seat | null;
  /** Null while the game goes on. */
  readonly outcome: Outcome | null;
  /** The position one move ago, or null at the start. */
  readonly previous: Position<Details> | null;
  /** The move that led here, or null at the start. */
  readonly lastMove: string | null;
  /** The diagram that the game started from, as `newGame` takes it. Null for the usual start. */
  readonly setup: string | null;
  /** Every move since the start, in written form. */
  readonly moves: readonly string[];
  /** Empty once the game is over. */
  readonly legalMoves: readonly string[];
  /** The board's rows from the top, in the shape of `game.squares`. */
  readonly board: readonly (readonly Cell[])[];
  /** The squares of each line that won. In Ultimate, the centres of the three boards. */
  readonly winningLines: readonly (readonly string[])[];
  /** What else the game shows: the forced board, the piece in hand. See {@link Position.is}. */
  readonly details: Details;

  /** Whether this is a position of that game. It narrows the type of `details`. */
  is<Other>(type: GameType<Other>): this is Position<Other>;
  /** What stands on a square such as `b2`. */
  at(square: string): Cell;
  /** False when it is certain that the seat can no longer win, whatever anyone plays. */
  canWin(seat: Seat): boolean;
  /** The position after a move in any input form. Throws if the move is not legal. */
  play(move: string | number): Position<Details>;
  /** Like `play`, for outside input: an illegal move gives its reason instead of throwing. */
  tryPlay(move: string | number): Result<Position<Details>>;
  /** A legal move, drawn evenly. Throws once the game is over. */
  randomMove(random?: Random): string;
  /** A copy of the kernel's state, for searching with `game.rules`. */
  copyState(): unknown;
  /** A text board. */
  toString(): string;
  /** The least that rebuilds the position, by `newGame(json.game, json)`. */
  toJSON(): { game: string; board?: string; moves: readonly string[] };
}

/** A family of games that differ by their options. */
export interface GameType<Details = unknown> {
  /** What a spec calls it. */
  readonly name: string;
  /** Its other names, such as `gomoku`. */
  readonly aliases: readonly string[];
  /** The empty board, for options such as `size=5,k=4` on top of an alias's defaults. */
  start(options?: string, alias?: string): Position<Details>;
}

const NOTHING: readonly never[] = Object.freeze([]);
const LONGEST_MOVE = 100;

class FrozenPosition<Details> implements Position<Details> {
  readonly game: Game<Details>;
  readonly turn: Seat | null;
  readonly outcome: Outcome | null;
  readonly lastMove: string | null;
  // Private fields escape `Object.freeze`, so they can cache; and logging a position stays short.
  readonly #previous: FrozenPosition<Details> | null;
  readonly #state: unknown;
  readonly #setup: string | null;
  #moves: readonly string[] | undefined;
  #legalMoves: readonly string[] | undefined;
  #board: readonly (readonly Cell[])[] | undefined;
  #details: Details | undefined;

  constructor(
    game: Game<Details>,
    state: unknown,
    previous: FrozenPosition<Details> | null,
    lastMove: string | null,
    setup: string | null,
  ) {
    const outcome = game.rules.outcome(state);
    this.game = game;
    this.turn = outcome === PLAYING ? game.rules.turn(state) : null;
    this.outcome =
      outcome === PLAYING ? null : Object.freeze({ winner: outcome === DRAW ? null : outcome });
    this.lastMove = lastMove;
    this.#previous = previous;
    this.#state = state;
    this.#setup = setup;
    Object.freeze(this);
  }

  get previous(): Position<Details> | null {
    return this.#previous;
  }

  get setup(): string | null {
    return this.#setup;
  }

  get moves(): readonly string[] {
    return (this.#moves ??= Object.freeze(movesTo(this)));
  }

  get legalMoves(): readonly string[] {
    if (this.outcome) return NOTHING;
    const { rules } = this.game;
    return (this.#legalMoves ??= Object.freeze(
      rules.legalMoves(this.#state).map((move) => rules.moveName(move)),
    ));
  }

  get board(): readonly (readonly Cell[])[] {
    const { squares, rules } = this.game;
    return (this.#board ??= deepFreeze(
      squares.map((cells) =>
        cells.map(({ row, column }) => rules.grid!.at(this.#state, row * cells.length + column)),
      ),
    ));
  }

  get winningLines(): readonly (readonly string[])[] {
    const { rules } = this.game;
    const { grid } = rules;
    if (!this.outcome?.winner || !grid || !rules.winningLines) return NOTHING;
    const lines = rules.winningLines(this.#state);
    return deepFreeze(lines.map((line) => line.map((square) => squareName(grid, square))));
  }

  get details(): Details {
    return (this.#details ??= deepFreeze(this.game.rules.details?.(this.copyState()) as Details));
  }

  is<Other>(type: GameType<Other>): this is Position<Other> {
    return this.game.name === type.name;
  }

  at(square: string): Cell {
    const { grid } = this.game.rules;
    if (!grid) throw new InarowError('bad-argument', `${this.game.name} has no squares`);
    const index = readSquare(grid, String(square).trim().toLowerCase());
    if (typeof index === 'number') return grid.at(this.#state, index);
    throw new InarowError('bad-argument', index ?? `${quote(String(square))} is not a square`);
  }

  canWin(seat: Seat): boolean {
    if (this.outcome) return this.outcome.winner === seat;
    return this.game.rules.canWin?.(this.#state, seat) ?? true;
  }

  play(move: string | number): Position<Details> {
    return unwrap(this.tryPlay(move));
  }

  tryPlay(move: string | number): Result<Position<Details>> {
    if (typeof move !== 'string' && typeof move !== 'number') {
      return refused(
        'illegal-move',
        `a move is a string, not ${move === null ? move : typeof move}`,
      );
    }
    const text = String(move).trim().toLowerCase();
    const expanded = this.outcome ? text : this.game.rules.expandShorthand?.(this.#state, text);
    return this.playListed(expanded ?? text);
  }

  /** `tryPlay` for lower-case text, without the shorthand of a prompt. */
  playListed(text: string): Result<Position<Details>> {
    if (this.outcome)
      return refused('game-over', `the game is over, so ${quote(text)} is too late`);
    if (text.length > LONGEST_MOVE) return refused('illegal-move', `${quote(text)} is not a move`);
    const { rules } = this.game;
    const move = readLegalMove(rules, this.#state, text);
    if (typeof move === 'string') return refused('illegal-move', move);
    const state = this.copyState();
    rules.apply(state, move);
    return accepted(new FrozenPosition(this.game, state, this, rules.moveName(move), this.#setup));
  }

  randomMove(random: Random = Math.random): string {
    if (this.outcome) throw new InarowError('game-over', 'the game is over: there is no move left');
    const { rules } = this.game;
    return rules.moveName(randomMove(rules, this.#state, random));
  }

  copyState(): unknown {
    return this.game.rules.copy(this.#state);
  }

  toString(): string {
    const { rules, spec } = this.game;
    const { grid } = rules;
    if (rules.draw) return rules.draw(this.#state);
    if (grid) return drawGrid(grid, (square) => grid.at(this.#state, square));
    return [spec, ...this.moves].join(' ');
  }

  toJSON(): { game: string; board?: string; moves: readonly string[] } {
    const board = this.#setup;
    return { game: this.game.spec, ...(board !== null && { board }), moves: this.moves };
  }
}
// Every position shares its methods, so one player could otherwise rewrite them for all.
Object.freeze(FrozenPosition.prototype);

/** Every position of a game so far, from the start to `last`. */
export function historyOf<Details>(last: Position<Details>): Position<Details>[] {
  const history: Position<Details>[] = [];
  for (let at: Position<Details> | null = last; at; at = at.previous) history.push(at);
  return history.reverse();
}

const movesTo = (last: Position): string[] =>
  historyOf(last)
    .slice(1)
    .map((position) => position.lastMove!);

/** The position in which a game's moves began. */
export const firstOf = <Details>(last: Position<Details>): Position<Details> => historyOf(last)[0]!;

export const startOf = <Details>(
  game: Game<Details>,
  state = game.rules.start(),
  setup: string | null = null,
): Position<Details> => new FrozenPosition(game, state, null, null, setup);

/** Plays a move as it stands in a list, where the shorthand of a prompt would be a guess. */
export const playListed = <Details>(
  position: Position<Details>,
  text: string,
): Result<Position<Details>> =>
  (position as FrozenPosition<Details>).playListed(text.toLowerCase());
