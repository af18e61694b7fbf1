import { InarowError, newGame, playMoves, type Position, type Result } from '@inarow/engine';
import { attempt, quote, unwrap } from '@inarow/engine/internal';
import { readOccupant } from '@inarow/session';

export const ATTRIBUTES = ['game', 'board', 'moves', 'opponent', 'seat', 'at', 'controls'] as const;

export type AttributeName = (typeof ATTRIBUTES)[number];

/** The text of each attribute that the element has. */
export type Attributes = { readonly [Name in AttributeName]?: string | null };

/** What the attributes ask for. */
export interface Settings {
  /** The position after `moves`. */
  readonly start: Position;
  /** Null if the board cannot be played on. */
  readonly opponent: { readonly kind: string; readonly spec: string } | null;
  readonly seat: number;
  /** Null for the last move, whichever that comes to be. */
  readonly at: number | null;
  readonly controls: boolean;
}

const wrong = (reason: string): InarowError => new InarowError('bad-argument', reason);

function wholeNumber(text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw wrong(`expected a whole number from ${least} to ${most}, not ${quote(text)}`);
}

/**
 * An error names the attribute at fault. A blank attribute counts as a missing one, except `controls`.
 * `lastAt` is the most that `at` may be, if that is not the length of `moves`.
 */
export function readAttributes(attributes: Attributes, lastAt?: number): Result<Settings> {
  function read<Value>(name: AttributeName, parse: (text: string) => Value): Value | null {
    const text = attributes[name]?.trim();
    if (!text) return null;
    const result = attempt(() => parse(text));
    if (result.ok) return result.value;
    throw wrong(`The attribute "${name}" is wrong: ${result.error.message}`);
  }

  return attempt(() => {
    const empty: Position = read('game', newGame) ?? newGame('tictactoe');
    const { game } = empty;
    const first = read('board', (board) => newGame(game.spec, { board })) ?? empty;
    const start = read('moves', (moves) => unwrap(playMoves(first, moves))) ?? first;
    return {
      start,
      opponent: read('opponent', (spec) => unwrap(readOccupant(spec, game))),
      seat: read('seat', (text) => wholeNumber(text, 1, game.rules.seats)) ?? 1,
      at: read('at', (text) => wholeNumber(text, 0, lastAt ?? start.moves.length)),
      controls: typeof attributes.controls === 'string',
    };
  });
}
