import type { Game, MnkDetails, Position, Seat } from '@inarow/engine';
import {
  BLACK,
  lineRuleOf,
  lineWins,
  markOn,
  marksLacking,
  OFF_BOARD,
  otherSide,
  runsOn,
  sideOfSeat,
  type LineRule,
  type Run as Line,
  type Side,
} from '@inarow/engine/internal';

type Board = Position<MnkDetails>;

/** k squares in a line on which only one seat has marks, and could still win. */
export interface Run {
  readonly squares: readonly string[];
  readonly empty: readonly string[];
  /** The squares just beyond it on which another's mark would spoil it too, as under caro. */
  readonly guards: readonly string[];
}

/** A square on which a seat would make threats to win that no one mark can stop. */
export interface Fork {
  readonly square: string;
  /** If both threats would lie in one line, the marks already in it: an open three, when k is 5. */
  readonly open: readonly string[] | null;
}

const linesByGame = new WeakMap<Game, Line[]>();

/** Every k squares in a line, by their indexes. */
export function linesOf(position: Board): readonly Line[] {
  const { game } = position;
  if (!linesByGame.has(game)) linesByGame.set(game, runsOn(position.details, position.details.k));
  return linesByGame.get(game)!;
}

/** The side of each square's mark, or 0. */
export function cellsOf({ board }: Board): Uint8Array {
  // Searches call this for every move, and `flat` is far slower.
  const cells = new Uint8Array(board.length * board[0]!.length);
  let square = 0;
  for (const row of board) {
    for (let column = 0; column < row.length; column++) cells[square++] = Number(row[column]);
  }
  return cells;
}

export const indexOf = ({ game }: Position, square: string): number =>
  game.squares.flat().findIndex(({ name }) => name === square);

/** The empty ends of a line on which the other side's mark would keep `side` from winning there. */
export function guardsOf(rule: LineRule, cells: Uint8Array, line: Line, side: Side): number[] {
  const spoils = (end: number, far: number): boolean =>
    end !== OFF_BOARD &&
    cells[end] === 0 &&
    !lineWins(rule, side, otherSide(side), markOn(cells, far));
  if (rule === 'freestyle') return [];
  if (spoils(line.before, line.after)) return [line.before];
  return spoils(line.after, line.before) ? [line.after] : [];
}

/** The runs that a seat has begun and could complete with at most `need` marks, fullest first. */
export function runsOf(position: Board, seat: Seat, need: number): Run[] {
  const side = sideOfSeat(position, seat);
  if (side === null) return [];
  const [rule, cells] = [lineRuleOf(position.game), cellsOf(position)];
  const most = Math.min(need, position.details.k - 1);
  const named = (squares: readonly number[]): string[] =>
    squares.map((square) => position.game.rules.moveName(square));
  return linesOf(position)
    .filter((line) => marksLacking(rule, cells, line, side) <= most)
    .map((line) => ({
      squares: named(line.squares),
      empty: named(line.squares.filter((at) => cells[at] === 0)),
      guards: named(guardsOf(rule, cells, line, side)),
    }))
    .sort((a, b) => a.empty.length - b.empty.length);
}

/** How many lines through a square the seat to move could still complete. */
export function linesOpenAt(position: Board, square: string): number {
  const [rule, cells] = [lineRuleOf(position.game), cellsOf(position)];
  const [index, side] = [indexOf(position, square), sideOfSeat(position, position.turn!)!];
  return linesOf(position).filter(
    (line) => line.squares.includes(index) && marksLacking(rule, cells, line, side) < Infinity,
  ).length;
}

export const marksOn = ({ squares, empty }: Run): string[] =>
  squares.filter((square) => !empty.includes(square));

export const isSpoiltBy = ({ empty, guards }: Run, square: string): boolean =>
  empty.includes(square) || guards.includes(square);

/** Whether there are runs, and no one mark spoils them all. `taken` is no longer free for it. */
export function isUnstoppable(runs: readonly Run[], taken?: string): boolean {
  const [first] = runs;
  const stopsAll = (square: string): boolean =>
    square !== taken && runs.every((run) => isSpoiltBy(run, square));
  return first !== undefined && ![...first.empty, ...first.guards].some(stopsAll);
}

/** The turns that a seat has left if the board is filled. */
function turnsLeft({ game: { seats }, turn, board }: Position, seat: Seat): number {
  const empty = board.flat().filter((cell) => cell === null).length;
  return turn === null ? 0 : Math.ceil((empty - ((seat - turn + seats) % seats)) / seats);
}

/** The runs that lack exactly `need` marks. They are no threat if the board fills up first. */
export const threatRuns = (position: Board, seat: Seat, need: number): Run[] =>
  turnsLeft(position, seat) < need
    ? []
    : runsOf(position, seat, need).filter(({ empty }) => empty.length === need);

/** The squares on which a seat would win at its next turn. */
export const winningSquares = (position: Board, seat: Seat): string[] => [
  ...new Set(threatRuns(position, seat, 1).flatMap(({ empty }) => empty)),
];

const isForbidden = (position: Board, seat: Seat, square: string): boolean =>
  sideOfSeat(position, seat) === BLACK &&
  (position.details.forbidden ?? []).some((point) => point.square === square);

/** The forks that a seat may play, those along one line first. */
export function forksOf(position: Board, seat: Seat): Fork[] {
  const runs = threatRuns(position, seat, 2);
  const forksAmong = (square: string, among: readonly Run[]): boolean =>
    isUnstoppable(
      among.filter(({ empty }) => empty.includes(square)),
      square,
    );
  const forks = [...new Set(runs.flatMap(({ empty }) => empty))]
    .filter((square) => forksAmong(square, runs) && !isForbidden(position, seat, square))
    .map((square) => {
      const alike = (run: Run): Run[] =>
        runs.filter((other) => marksOn(other).join() === marksOn(run).join());
      // With k=3 it would be a single mark, which lies in no one line.
      const open = runs.find((run) => marksOn(run).length > 1 && forksAmong(square, alike(run)));
      return { square, open: open ? marksOn(open) : null };
    });
  return forks.sort((a, b) => Number(b.open !== null) - Number(a.open !== null));
}
