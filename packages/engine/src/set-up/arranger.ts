import type { Game } from '../game.js';
import type { Position } from '../position.js';
import type { Cell, Seat } from '../rules.js';

/** What a diagram says, whether or not a game could be in that position. */
export interface Diagram {
  /** In reading order. */
  readonly cells: readonly Cell[];
  /** If it is not given, the counts on the board decide. */
  readonly turn?: Seat | undefined;
  /** The game's own fields, such as Ultimate's `next`, in lower case. */
  readonly fields: Readonly<Record<string, string>>;
}

/** A kernel's state, which can be drawn even if it is impossible. */
export interface Arranged {
  readonly state: unknown;
  /** Why no game can be in this state, or null. */
  readonly problem: string | null;
}

/** How one game is set up from a diagram. */
export interface Arranger {
  /** The names of its fields. */
  readonly fields: readonly string[];
  /** Its named pieces, if a square does not hold a seat's mark. */
  readonly pieces?: { readonly length: number; read(text: string): string | undefined };
  arrange(game: Game, diagram: Diagram): Arranged;
  /** The fields that a position needs besides its squares and its turn. */
  fieldsOf(position: Position): Record<string, string>;
}

/** The first of the seats with the fewest marks, as in a game that was really played. */
export function turnByCounts(cells: readonly Cell[], seats: number): Seat {
  const counts = Array.from(
    { length: seats },
    (_, at) => cells.filter((cell) => cell === at + 1).length,
  );
  return counts.indexOf(Math.min(...counts)) + 1;
}
