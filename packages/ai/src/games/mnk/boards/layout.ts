import { seededRandom, type Game, type MnkDetails, type Position } from '@inarow/engine';
import { lineRuleOf, nextSideOf, runsOn, squareName, stonesOf } from '@inarow/engine/internal';
import type { LineRule, Run } from '@inarow/engine/internal';

/**
 * What the searches need to know about one set of options. Squares are indexed in reading order,
 * and a run is k squares in a line: a place to win. In this folder seats are counted from 0 in the
 * order in which their marks are placed, so seat 0 is Black, whoever took Black in a swap opening.
 */
export interface Layout extends Pick<MnkDetails, 'width' | 'height' | 'k'> {
  readonly rule: LineRule;
  readonly seats: number;
  readonly area: number;
  readonly names: readonly string[];
  /** The turns and reflections of the board, as maps of squares. The first changes nothing. */
  readonly symmetries: readonly (readonly number[])[];
  readonly runs: readonly Run[];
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
export const BLACK_SEAT = 0;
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

function measure({ width, height, k }: MnkDetails, game: Game): Layout {
  const area = width * height;
  const runs = runsOn({ width, height }, k);
  const through = Array.from({ length: area }, (): number[] => []);
  runs.forEach(({ squares }, run) => squares.forEach((square) => through[square]!.push(run)));
  const firstRun = new Int32Array(area + 1);
  through.forEach(({ length }, square) => (firstRun[square + 1] = firstRun[square]! + length));
  const random = seededRandom(area);
  return {
    width,
    height,
    k,
    rule: lineRuleOf(game),
    seats: game.seats,
    area,
    names: through.map((_, square) => squareName({ width, height }, square)),
    symmetries: listSymmetries(width, height),
    runs,
    runSquares: Int16Array.from(runs.flatMap(({ squares }) => squares)),
    runsThrough: Int16Array.from(through.flat()),
    firstRun,
    keys: new Int32Array(keyIndex(area, 0)).map(() => random() * 2 ** 32),
  };
}

export function layoutOf(position: Position): Layout {
  const { game } = position;
  if (!layouts.has(game)) layouts.set(game, measure(position.details as MnkDetails, game));
  return layouts.get(game)!;
}

/** The squares played so far, in order. */
export function squaresPlayed(position: Position): number[] {
  const { names } = layoutOf(position);
  return stonesOf(position).map((stone) => names.indexOf(stone));
}

/** The marks on a board and the seat to move, which need not follow from their numbers. */
export interface Marks {
  /** Those that were set up, and then those played, in order. */
  readonly placed: readonly { readonly square: number; readonly seat: number }[];
  readonly turn: number;
}

export const NO_MARKS: Marks = { placed: [], turn: 0 };

export function marksIn(position: Position): Marks {
  const { names } = layoutOf(position);
  const grid = position.game.rules.grid!;
  const state = position.copyState();
  const played = new Set(squaresPlayed(position));
  const setUp = [...names.keys()].filter((at) => grid.at(state, at) !== null && !played.has(at));
  return {
    placed: [...setUp, ...played].map((square) => ({
      square,
      seat: (grid.at(state, square) as number) - 1,
    })),
    turn: nextSideOf(position) - 1,
  };
}

/** The squares on which the engine allows the next mark. */
export const legalSquares = (position: Position): Set<number> =>
  new Set(position.game.rules.legalMoves(position.copyState()));

/** The symmetries that leave every mark on its like. */
export const symmetriesOf = ({ symmetries }: Layout, cells: Int8Array): (readonly number[])[] =>
  symmetries.filter((map) => map.every((image, square) => cells[image] === cells[square]));
