import type { Cell, Seat } from '../../rules.js';
import { turnByCounts, type Arranger, type Diagram } from '../../set-up/arranger.js';
import { MARKS } from '../../text-board.js';
import { quote, suggest } from '../../text.js';
import { BOARD_NAMES, swapOrder } from './notation.js';
import { hasLine, placesOf } from './small-board.js';
import { arrangedState, FREE, openBoards, ownedBy, type Variant } from './state.js';
import type { UltimateDetails } from './ultimate.js';

const SEATS = [1, 2];
const OWNER_LETTERS = '.xo';

/** A seat's marks on each small board, as sets of nine bits. */
const marksIn = (cells: readonly Cell[], seat: Seat): number[] =>
  BOARD_NAMES.map((_, board) =>
    BOARD_NAMES.reduce(
      (bits, _name, place) =>
        bits | (Number(cells[swapOrder(board * 9 + place)] === seat) << place),
      0,
    ),
  );

/** The seats that have a line on each small board. */
function claimsIn(cells: readonly Cell[]): Seat[][] {
  const marks = SEATS.map((seat) => marksIn(cells, seat));
  return BOARD_NAMES.map((_, board) => SEATS.filter((seat) => hasLine(marks[seat - 1]![board]!)));
}

/** Whether nine bits hold lines that share no place, so that one of them was there before the last move. */
const hasLinesApart = (bits: number): boolean =>
  hasLine(bits) && placesOf(bits).every((place) => hasLine(bits & ~(1 << place)));

/** Play on a board that closes stops at its first line. */
function whyOverplayed({ wonBoardsClose }: Variant, marks: readonly number[]): string | null {
  const at = wonBoardsClose ? marks.findIndex(hasLinesApart) : -1;
  if (at < 0) return null;
  const [mark, board] = [MARKS[Math.floor(at / 9)], BOARD_NAMES[at % 9]];
  return `${mark} has more lines in the ${board} board than one move can make, but a won board is closed`;
}

/** Where won boards stay open, both seats can have a line on one, and `owners` says who was first. */
function whyUnowned(variant: Variant, claims: Seat[][], owners: string | undefined): string | null {
  if (owners !== undefined && !/^[.xo]{9}$/.test(owners)) {
    return `owners=${quote(owners)} needs one of ".", "x" or "o" for each of the nine boards`;
  }
  for (const [board, seats] of claims.entries()) {
    const name = `the ${BOARD_NAMES[board]} board`;
    const both = `X and O both have a line in ${name}`;
    const owner = OWNER_LETTERS.indexOf(owners?.[board] ?? '.');
    if (seats.length > 1 && variant.wonBoardsClose) return `${both}, but a won board is closed`;
    if (seats.length > 1 && owner === 0) {
      return `${both}; say who won it with a letter for each board, as in owners=${'.'.repeat(board)}x${'.'.repeat(8 - board)}`;
    }
    if (owner > 0 && !seats.includes(owner)) return `${MARKS[owner - 1]} has no line in ${name}`;
  }
  return null;
}

function forcedIn({ fields: { next = 'any' } }: Diagram): number | string {
  if (next === 'any') return FREE;
  const board = /^[0-8]$/.test(next) ? Number(next) : BOARD_NAMES.indexOf(next);
  if (board >= 0) return board;
  return `next=${quote(next)} is not a small board; ${suggest(next, [...BOARD_NAMES, 'any'])}`;
}

export const ultimateArranger: Arranger = {
  fields: ['next', 'owners'],

  fieldsOf(position) {
    const { forcedBoard, owners } = position.details as UltimateDetails;
    const isDisputed = claimsIn(position.board.flat()).some((seats) => seats.length > 1);
    return {
      ...(forcedBoard !== null && { next: BOARD_NAMES[forcedBoard]! }),
      ...(isDisputed && { owners: owners.map((seat) => OWNER_LETTERS[seat ?? 0]).join('') }),
    };
  },

  arrange({ options }, diagram) {
    const { cells, turn, fields } = diagram;
    const variant = {
      wonBoardsClose: options.won === 'closed',
      mostBoardsWin: options.tiebreak === 'boards',
    };
    const claims = claimsIn(cells);
    const owners = claims.map((seats, board) => {
      const named = seats.find((seat) => OWNER_LETTERS[seat] === fields.owners?.[board]);
      return named ?? seats[0] ?? null;
    });
    const forced = forcedIn(diagram);
    const marks = SEATS.flatMap((seat) => marksIn(cells, seat));
    const stateFor = (mover: Seat): Int16Array =>
      arrangedState(variant, marks, owners, typeof forced === 'number' ? forced : FREE, mover);

    const winners = SEATS.filter((seat) => hasLine(ownedBy(stateFor(1), seat)));
    const [winner] = winners;
    const state = stateFor(turn ?? (winner ? 3 - winner : turnByCounts(cells, 2)));
    let problem = whyUnowned(variant, claims, fields.owners) ?? whyOverplayed(variant, marks);
    if (typeof forced === 'string') problem ??= forced;
    else if (winners.length > 1) {
      problem ??= 'X and O each have a line of boards, but the first line ends the game';
    } else if (winner !== undefined && hasLinesApart(ownedBy(state, winner))) {
      problem ??= `${MARKS[winner - 1]} has more lines of boards than one move can make`;
    } else if (winner !== undefined && winner === turn) {
      problem ??= `${MARKS[winner - 1]} already has a line of boards, and so cannot be to move`;
    } else if (forced !== FREE && !(openBoards(state) & (1 << forced))) {
      problem ??= `the ${BOARD_NAMES[forced]} board takes no more moves, so it cannot be the next one`;
    }
    return { state, problem };
  },
};
