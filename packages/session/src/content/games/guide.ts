import type { Game, Position, Random } from '@inarow/engine';

/** A rule that the New Game form lets the user pick, in plain words. */
export interface RuleOption {
  /** Its name in a spec. */
  readonly name: string;
  readonly label: string;
  /** What some of the choices ask of the other options, for a form that has left them out. */
  readonly needs?: string;
  /** False for a game in which a form should keep it out of the way until it is in force. */
  readonly suits?: (game: Game) => boolean;
  /** The default first. */
  readonly choices: readonly {
    readonly value: string;
    readonly label: string;
    readonly explanation: string;
    /** How a heading names this choice. It is left out where that goes without saying. */
    readonly inForce?: string;
  }[];
}

/** A number that the New Game form lets the user set. */
export interface Dimension {
  readonly name: 'width' | 'height' | 'k' | 'players';
  readonly value: number;
  /** What it may be, while the others stay as they are. */
  readonly choices: readonly number[];
}

/** How a game with boards of many sizes is resized. */
interface Sizing<Details> {
  dimensions(start: Position<Details>): Dimension[];
  /** The options of the spec in which one dimension has another value. */
  options(
    start: Position<Details>,
    name: Dimension['name'],
    value: number,
  ): Record<string, string | number>;
}

/** How a round begins part of the way through, for a setup's `empty`. */
interface RandomStart {
  /** The most squares that can be left empty. */
  readonly most: number;
  /** How many a form offers, for a short game. */
  readonly usual: number;
  make(start: Position, empty: number, random: Random): Position;
}

/** How to set up one game and talk about it. A phrase starts with a verb, and follows a name. */
export interface Guide<Details = unknown> {
  readonly options: readonly RuleOption[];
  readonly sizing?: Sizing<Details>;
  readonly randomStart?: RandomStart;
  title(game: Game<Details>): string;
  /** What wins, in a few words. */
  goal(game: Game<Details>): string;
  /** The phrase for what the seat to move has to do: `to move`. */
  task(position: Position<Details>): string;
  /** The phrase for the move that led to a position: `plays b2`. */
  moveText(position: Position<Details>): string;
  /** How a game that has a winner was won, as a sentence. */
  win(position: Position<Details>): string;
  /** Why a game was drawn on the board, if not because no move is left. */
  draw?(position: Position<Details>): string | null;
}
