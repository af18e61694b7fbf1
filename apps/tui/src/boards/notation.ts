import type { Game, Square } from '@inarow/engine';
import type { Round } from '@inarow/session';
import type { Scene } from './board.js';

const COORDINATE = /\b[a-z]\d+\b/g;
/** A refusal quotes what was typed, and may give an area of the board by two of its corners. */
const PARTS_OF_A_REFUSAL = /"[^"]*"|\b([a-z]\d+)(?: to ([a-z]\d+))?\b/g;

/** How a screen names squares: the way that its board labels them. */
export interface Notation {
  /** A move or a sentence about the game, which comes with coordinates. */
  readonly say: (text: string) => string;
  /** The same for the reason why a move was refused. */
  readonly refusal: (text: string) => string;
}

export const COORDINATES: Notation = { say: (text) => text, refusal: (text) => text };

const squaresByName = (game: Game): Map<string, Square> =>
  new Map(game.squares.flat().map((square) => [square.name, square]));

/**
 * False if a player's name reads as a square, as "b2" or "Team a1" does. Sentences could not then be
 * turned into numbers without changing the name, so such a round is shown in coordinates.
 */
export function allowsNumbers({ seats, position }: Round): boolean {
  const words = seats.flatMap(({ name }) => name.match(COORDINATE) ?? []);
  return words.length === 0 || !words.some((word) => squaresByName(position.game).has(word));
}

function numbersOf(game: Game): Notation {
  const squares = squaresByName(game);
  const numberOf = (name: string): string => squares.get(name)?.number ?? name;

  /** Coordinates run from the bottom left, but numbers from the top left. */
  function area(from: string, to: string): string {
    const [low, high] = [squares.get(from), squares.get(to)];
    if (!low || !high) return `${from} to ${to}`;
    const corners = [game.squares[high.row]![low.column]!, game.squares[low.row]![high.column]!];
    return corners.map(({ name }) => numberOf(name)).join(' to ');
  }
  return {
    say: (text) => text.replace(COORDINATE, numberOf),
    refusal: (text) =>
      text
        .replace(/(?<=; use )\w+ to \w+, or /, '')
        .replace(PARTS_OF_A_REFUSAL, (part, from?: string, to?: string) => {
          if (from === undefined) return part;
          return to === undefined ? numberOf(from) : area(from, to);
        }),
  };
}

const NUMBERS = new WeakMap<Game, Notation>();

/** The same object for the same game, so that a screen need not rewrite a long text at every key. */
export function notationOf(game: Game, labels: Scene['labels']): Notation {
  if (labels === 'coordinates') return COORDINATES;
  if (!NUMBERS.has(game)) NUMBERS.set(game, numbersOf(game));
  return NUMBERS.get(game)!;
}
