import type { Cell, Game, MnkDetails, Position, Seat } from '@inarow/engine';
import { straightLines } from '@inarow/engine/internal';

/** k squares in a line on which only one seat has marks. */
export interface Run {
  readonly squares: readonly string[];
  readonly empty: readonly string[];
}

/** A square on which a seat would threaten to win in two places. */
export interface Fork {
  readonly square: string;
  /** If both threats would lie in one line, the marks already in it: an open three, when k is 5. */
  readonly open: readonly string[] | null;
}

const linesByGame = new WeakMap<Game, number[][]>();

/** Every k squares in a line, by their indexes. */
export function linesOf({ game, details }: Position<MnkDetails>): readonly (readonly number[])[] {
  if (!linesByGame.has(game)) linesByGame.set(game, straightLines(details, details.k));
  return linesByGame.get(game)!;
}

/** The marks that a seat lacks on a line, or `Infinity` if another seat has one there. */
function lacking(line: readonly number[], cells: readonly Cell[], seat: Seat): number {
  let count = 0;
  for (const at of line) {
    if (cells[at] === null) count++;
    else if (cells[at] !== seat) return Infinity;
  }
  return count;
}

/** The runs that a seat has begun and could complete with at most `need` marks, fullest first. */
export function runsOf(position: Position<MnkDetails>, seat: Seat, need: number): Run[] {
  const cells = position.board.flat();
  const most = Math.min(need, position.details.k - 1);
  const named = (squares: readonly number[]): string[] =>
    squares.map((square) => position.game.rules.moveName(square));
  return linesOf(position)
    .filter((line) => lacking(line, cells, seat) <= most)
    .map((line) => ({
      squares: named(line),
      empty: named(line.filter((at) => cells[at] === null)),
    }))
    .sort((a, b) => a.empty.length - b.empty.length);
}

/** How many lines through a square the seat to move could still complete. */
export function linesOpenAt(position: Position<MnkDetails>, square: string): number {
  const cells = position.board.flat();
  const index = position.game.squares.flat().findIndex(({ name }) => name === square);
  const isOpen = (at: number): boolean => (cells[at] ?? position.turn) === position.turn;
  return linesOf(position).filter((line) => line.includes(index) && line.every(isOpen)).length;
}

export const marksOn = ({ squares, empty }: Run): string[] =>
  squares.filter((square) => !empty.includes(square));

/** The turns that a seat has left if the board is filled. */
function turnsLeft({ game: { seats }, turn, legalMoves }: Position, seat: Seat): number {
  return turn === null
    ? 0
    : Math.ceil((legalMoves.length - ((seat - turn + seats) % seats)) / seats);
}

/** The runs that lack exactly `need` marks. They are no threat if the board fills up first. */
export const threatRuns = (position: Position<MnkDetails>, seat: Seat, need: number): Run[] =>
  turnsLeft(position, seat) < need
    ? []
    : runsOf(position, seat, need).filter(({ empty }) => empty.length === need);

/** The squares on which a seat would win at its next turn. */
export const winningSquares = (position: Position<MnkDetails>, seat: Seat): string[] => [
  ...new Set(threatRuns(position, seat, 1).flatMap(({ empty }) => empty)),
];

/** A seat's forks, those along one line first. */
export function forksOf(position: Position<MnkDetails>, seat: Seat): Fork[] {
  const runs = threatRuns(position, seat, 2);
  const threatsFrom = (square: string, among: readonly Run[]): number =>
    new Set(among.flatMap(({ empty }) => (empty.includes(square) ? empty : []))).size - 1;
  const forks = [...new Set(runs.flatMap(({ empty }) => empty))]
    .filter((square) => threatsFrom(square, runs) > 1)
    .map((square) => {
      const alike = (run: Run): Run[] =>
        runs.filter((other) => marksOn(other).join() === marksOn(run).join());
      // With k=3 it would be a single mark, which lies in no one line.
      const open = runs.find(
        (run) => marksOn(run).length > 1 && threatsFrom(square, alike(run)) > 1,
      );
      return { square, open: open ? marksOn(open) : null };
    });
  return forks.sort((a, b) => Number(b.open !== null) - Number(a.open !== null));
}
