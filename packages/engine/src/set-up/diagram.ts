/**
 * The written form of a position: rows from the top, joined by `/`, and then fields.
 *
 *     x../.o./...,turn=2
 *     TBQD.../..../..../....,turn=2,hand=SWCH
 */
import { InarowError } from '../errors.js';
import type { Game } from '../game.js';
import type { Cell, Seat } from '../rules.js';
import { MARKS } from '../text-board.js';
import { listOf, quote, suggest } from '../text.js';
import type { Arranger, Diagram } from './arranger.js';

/** Several times what the largest board needs, spaced out. */
const LONGEST_DIAGRAM = 5000;
const EMPTY = /^[._+·-]/;

const refusal = (reason: string): InarowError => new InarowError('bad-argument', reason);

const marksOf = ({ seats }: Game): string[] =>
  MARKS.slice(0, seats).map((mark) => mark.toLowerCase());

function readRow(game: Game, { pieces }: Arranger, row: string): Cell[] {
  const cells: Cell[] = [];
  const marks = marksOf(game);
  for (let rest = [...row.replace(/\s/g, '')]; rest.length > 0;) {
    const isEmpty = EMPTY.test(rest[0]!);
    const length = isEmpty ? 1 : (pieces?.length ?? 1);
    const word = rest.slice(0, length).join('');
    const cell = pieces ? pieces.read(word) : marks.indexOf(word.toLowerCase()) + 1;
    if (!isEmpty && !cell) {
      const allowed = pieces ? 'a piece such as TBQD, or "."' : listOf([...marks, '"."'], 'or');
      throw refusal(`${quote(word)} cannot stand on this board; use ${allowed}`);
    }
    cells.push(isEmpty ? null : cell!);
    rest = rest.slice(length);
  }
  return cells;
}

function readCells(game: Game, arranger: Arranger, text: string): Cell[] {
  const lines = text.split(/\s*[/\n]\s*/).filter((line) => line.trim() !== '');
  const rows = lines.map((row) => readRow(game, arranger, row));
  const [height, width] = [game.squares.length, game.squares[0]!.length];
  if (rows.length !== height) {
    throw refusal(`the diagram needs ${height} rows, joined by "/", and has ${rows.length}`);
  }
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0) {
    const found = rows[odd]!.length;
    throw refusal(
      `the diagram's row ${odd + 1} from the top needs ${width} squares, and has ${found}`,
    );
  }
  return rows.flat();
}

function readFields({ fields }: Arranger, texts: readonly string[]): Record<string, string> {
  const read: Record<string, string> = {};
  const names = ['turn', ...fields];
  for (const text of texts.filter((each) => each.trim() !== '')) {
    const [name = '', ...values] = text.split('=').map((part) => part.trim().toLowerCase());
    if (!names.includes(name)) {
      throw refusal(
        `${quote(name)} is not a field of this game's diagram; ${suggest(name, names)}`,
      );
    }
    if (name in read) throw refusal(`the diagram gives ${name} twice`);
    read[name] = values.join('=');
  }
  return read;
}

function readTurn(game: Game, turn: string): Seat {
  const seat = /^\d+$/.test(turn) ? Number(turn) : marksOf(game).indexOf(turn.toLowerCase()) + 1;
  if (seat >= 1 && seat <= game.seats) return seat;
  throw refusal(`the turn must be a seat from 1 to ${game.seats}, not ${quote(turn)}`);
}

/** Throws if the text is not a diagram of this game. `turn` may be given apart from the text. */
export function readDiagram(
  game: Game,
  arranger: Arranger,
  text: string,
  turn?: Seat | string,
): Diagram {
  if (typeof text !== 'string') throw refusal('a diagram is a string, such as "x../.o./..."');
  if (text.length > LONGEST_DIAGRAM) {
    throw new InarowError(
      'too-large',
      `a diagram may be ${LONGEST_DIAGRAM} characters long at most`,
    );
  }
  const [rows = '', ...rest] = text.split(',');
  const cells = readCells(game, arranger, rows);
  const { turn: written, ...fields } = readFields(arranger, rest);
  const turns = [written, turn].flatMap((each) =>
    each === undefined ? [] : readTurn(game, String(each)),
  );
  if (new Set(turns).size > 1) {
    throw refusal(`the diagram has turn=${turns[0]}, but the turn is also given as ${turns[1]}`);
  }
  return { cells, turn: turns[0], fields };
}

export function writeDiagram(game: Game, { cells, turn, fields }: Diagram): string {
  const marks = marksOf(game);
  const words = cells.map((cell) => (typeof cell === 'number' ? marks[cell - 1] : (cell ?? '.')));
  const rows = game.squares.map(({ length }, row) =>
    words.slice(row * length, (row + 1) * length).join(''),
  );
  const named = Object.entries({ ...(turn && { turn }), ...fields }).map((each) => each.join('='));
  return [rows.join('/'), ...named].join(',');
}
