/** Where the moves of any game land on its grid, found by trying them. A board needs nothing more. */
import type { Cell, Game, Position, Square } from '@inarow/engine';
import { firstOf, printableLines } from '@inarow/engine/internal';

/** A legal move, and what it puts where. */
export interface Landing {
  readonly move: string;
  /** Null for a move that has no one square, such as a pass. */
  readonly square: Square | null;
  readonly cell: Cell;
}

const only = <Item>(items: readonly Item[]): Item | undefined =>
  items.length === 1 ? items[0] : undefined;

function landingOf(position: Position, code: number): Landing {
  const { rules } = position.game;
  const [squares, before] = [position.game.squares.flat(), position.board.flat()];
  const move = rules.moveName(code);
  if (!rules.grid) return { move, square: null, cell: null };
  const state = position.copyState();
  rules.apply(state, code);
  const after = squares.map((_, at) => rules.grid!.at(state, at));
  const filled = [...after.keys()].filter((at) => after[at] !== null && after[at] !== before[at]);
  const named = (name = ''): number[] =>
    [...squares.keys()].filter((at) => squares[at]!.name === name.toLowerCase());
  const at =
    only(named(move)) ??
    only(filled.filter((each) => before[each] === null)) ??
    only(filled) ??
    only(named(move.match(/[a-z]\d+/gi)?.at(-1)));
  return at === undefined
    ? { move, square: null, cell: null }
    : { move, square: squares[at]!, cell: after[at]! };
}

const LANDINGS = new WeakMap<Position, readonly Landing[]>();

/** In the order of the legal moves. */
export function landingsIn(position: Position): readonly Landing[] {
  if (position.outcome) return [];
  if (!LANDINGS.has(position)) {
    const codes = position.game.rules.legalMoves(position.copyState());
    const landings = codes.map((code) => landingOf(position, code));
    LANDINGS.set(position, landings);
  }
  return LANDINGS.get(position)!;
}

/** The square of a legal move, or else of the last one. A square's own name stands for itself. */
export function squareOfMove(position: Position, move: string | null): string | undefined {
  const { previous, lastMove, game } = position;
  const past = previous && move === lastMove ? landingsIn(previous) : [];
  const landing = [...landingsIn(position), ...past].find((each) => each.move === move);
  return (landing ? landing.square : game.squares.flat().find(({ name }) => name === move))?.name;
}

/** The square on which the last move landed. */
export const lastSquareOf = ({ previous, lastMove }: Position): string | undefined =>
  previous ? squareOfMove(previous, lastMove) : undefined;

const BY_COLUMN = new WeakMap<Game, boolean>();

/** Whether a move is a whole column, as in Connect Four: at the start there is one for each. */
export function playsColumns(position: Position): boolean {
  const { game } = position;
  if (!BY_COLUMN.has(game)) {
    const landings = landingsIn(firstOf(position));
    const columns = new Set(landings.map(({ square }) => square?.column));
    const isDrop = ({ move, square }: Landing): boolean =>
      square !== null && !move.toLowerCase().includes(square.name);
    const width = game.squares[0]?.length;
    BY_COLUMN.set(
      game,
      landings.length === width && columns.size === width && landings.every(isDrop),
    );
  }
  return BY_COLUMN.get(game)!;
}

/** The moves that a press on a square may mean. */
export const landingsOn = (position: Position, { name, column }: Square): Landing[] =>
  landingsIn(position).filter(({ square }) =>
    playsColumns(position) ? square?.column === column : square?.name === name,
  );

/** The moves that have no square, as rows of a list. Moves that begin alike share a row. */
export function listedMoves(position: Position, longestRow: number): string[][] {
  const moves = landingsIn(position).flatMap(({ move, square }) => (square ? [] : move));
  const hasFamilies = new Set(moves.map((move) => move[0])).size < moves.length;
  const rows: string[][] = [];
  for (const move of moves) {
    const row = rows.at(-1);
    const fits = row && row.length < longestRow && (!hasFamilies || row[0]![0] === move[0]);
    if (fits) row.push(move);
    else rows.push([move]);
  }
  return rows;
}

/** The lines of the game's own drawing, for a game that has no grid. */
export const pictureLines = (position: Position): string[] =>
  position.game.rules.draw ? printableLines(String(position)).split('\n') : [];
