import type { Game, Position, QuartoDetails } from '@inarow/engine';
import { PIECE_NAMES } from '@inarow/engine/internal';
import { countBits } from '../../search/count-bits.js';
import { geometryOf, linesWithin, membersOf, setOf, SIXTEEN } from './geometry.js';
import type { Geometry } from './geometry.js';
import { hasTrait, PIECES_WITH, TRAITS } from './traits.js';

export const NONE = -1;

/**
 * A position as the searches see it. A move is a square while a piece is in hand, else a piece.
 * A line always wins here, since it never pays to leave one uncalled.
 */
export interface Board {
  readonly geometry: Geometry;
  /** The piece to place, or {@link NONE} when one is to be given. */
  readonly hand: number;
  /** The set of empty squares. */
  readonly empty: number;
  /** The set of pieces that have not been given. */
  readonly tray: number;
  /** For each trait, the unfinished lines whose pieces all have it. */
  readonly runs: readonly number[];
}

export function boardOf({ game, board, details }: Position): Board {
  const numberOf = (name: unknown): number => PIECE_NAMES.indexOf(name as string);
  const geometry = geometryOf(game.options.blocks === 'on');
  const cells = board.flat().map(numberOf);
  const { inHand, tray } = details as QuartoDetails;
  const empty = setOf(SIXTEEN.filter((square) => cells[square] === NONE));
  // A full line that shares a trait was left uncalled, and is dead.
  const unfinished = linesWithin(geometry, empty, 4) & ~linesWithin(geometry, empty, 0);
  const runs = Array.from({ length: TRAITS }, (_, trait) =>
    cells.reduce(
      (lines, piece, square) =>
        piece === NONE || hasTrait(piece, trait) ? lines : lines & ~geometry.through[square]!,
      unfinished,
    ),
  );
  return { geometry, hand: numberOf(inHand), empty, tray: setOf(tray.map(numberOf)), runs };
}

export const isPlacing = ({ hand }: Board): boolean => hand !== NONE;

export const emptyCount = ({ empty }: Board): number => countBits(empty);

export const movesOf = (board: Board): number[] =>
  membersOf(isPlacing(board) ? board.empty : board.tray);

export const moveName = (game: Game, board: Board, move: number): string =>
  isPlacing(board) ? game.squares[move >> 2]![move & 3]!.name : PIECE_NAMES[move]!;

/** The board after a move that does not win. */
export function after(board: Board, move: number): Board {
  const { geometry, hand, empty, tray, runs } = board;
  if (hand === NONE) return { geometry, hand: move, empty, tray: tray ^ (1 << move), runs };
  const through = geometry.through[move]!;
  return {
    geometry,
    hand: NONE,
    empty: empty ^ (1 << move),
    tray,
    runs: runs.map((lines, trait) => (hasTrait(hand, trait) ? lines : lines & ~through)),
  };
}

/** The lines that a piece would not spoil. */
export const linesFitting = ({ runs }: Board, piece: number): number =>
  runs.reduce((all, lines, trait) => (hasTrait(piece, trait) ? all | lines : all), 0);

/** The squares where the piece in hand wins. */
export function winningSquares(board: Board): number[] {
  if (!isPlacing(board)) return [];
  const { geometry, hand, empty } = board;
  const lines = linesFitting(board, hand) & linesWithin(geometry, empty, 1);
  return lines === 0 ? [] : membersOf(empty).filter((square) => geometry.through[square]! & lines);
}

/** The pieces of the tray that cannot win at once. */
export function quietPieces({ geometry, empty, tray, runs }: Board): number[] {
  const threats = linesWithin(geometry, empty, 1);
  return membersOf(
    runs.reduce(
      (left, lines, trait) => (lines & threats ? left & ~PIECES_WITH[trait]! : left),
      tray,
    ),
  );
}
