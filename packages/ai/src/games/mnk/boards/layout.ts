import { seededRandom, type Game, type MnkDetails, type Position } from '@inarow/engine';
import { squareName, straightLines } from '@inarow/engine/internal';

/**
 * What the searches need to know about one set of options. Squares are indexed in reading order,
 * and in this folder seats are counted from 0. A run is k squares in a line: a place to win.
 */
export interface Layout extends MnkDetails {
  readonly seats: number;
  readonly area: number;
  readonly names: readonly string[];
  /** The turns and reflections of the board, as maps of squares. The first changes nothing. */
  readonly symmetries: readonly (readonly number[])[];
  readonly runCount: number;
  /** The squares of run `r` start at `r * k`. */
  readonly runSquares: Int16Array;
  /** The runs through square `s` stand from `firstRun[s]` up to `firstRun[s + 1]`. */
  readonly runsThrough: Int16Array;
  readonly firstRun: Int32Array;
  /** Two hash words for each square and seat, at {@link keyIndex}. */
  readonly keys: Int32Array;
}

export const EMPTY = -1;
export const NO_SQUARE = -1;
export const MOST_SEATS = 4;

export const keyIndex = (square: number, seat: number): number => (square * MOST_SEATS + seat) * 2;

const layouts = new WeakMap<Game, Layout>();

function listSymmetries(width: number, height: number): number[][] {
  const [ACROSS, DOWN, SWAP] = [1, 2, 4];
  return Array.from({ length: width === height ? 8 : 4 }, (_, flips) =>
    Array.from({ length: width * height }, (_, square) => {
      const column = flips & ACROSS ? width - 1 - (square % width) : square % width;
      const fromTop = Math.floor(square / width);
      const row = flips & DOWN ? height - 1 - fromTop : fromTop;
      return flips & SWAP ? column * width + row : row * width + column;
    }),
  );
}

function measure({ width, height, k }: MnkDetails, seats: number): Layout {
  const area = width * height;
  const runs = straightLines({ width, height }, k);
  const through = Array.from({ length: area }, (): number[] => []);
  runs.forEach((squares, run) => squares.forEach((square) => through[square]!.push(run)));
  const firstRun = new Int32Array(area + 1);
  through.forEach(({ length }, square) => (firstRun[square + 1] = firstRun[square]! + length));
  const random = seededRandom(area);
  return {
    width,
    height,
    k,
    seats,
    area,
    names: through.map((_, square) => squareName({ width, height }, square)),
    symmetries: listSymmetries(width, height),
    runCount: runs.length,
    runSquares: Int16Array.from(runs.flat()),
    runsThrough: Int16Array.from(through.flat()),
    firstRun,
    keys: new Int32Array(keyIndex(area, 0)).map(() => random() * 2 ** 32),
  };
}

export function layoutOf({ game, details }: Position): Layout {
  if (!layouts.has(game)) layouts.set(game, measure(details as MnkDetails, game.seats));
  return layouts.get(game)!;
}

/** The squares played so far, in order. */
export function squaresPlayed(position: Position): number[] {
  const { names } = layoutOf(position);
  return position.moves.map((move) => names.indexOf(move));
}

/** The symmetries that leave every mark on its like. */
export const symmetriesOf = ({ symmetries }: Layout, cells: Int8Array): (readonly number[])[] =>
  symmetries.filter((map) => map.every((image, square) => cells[image] === cells[square]));
