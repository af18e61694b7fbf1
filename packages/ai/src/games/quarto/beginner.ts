/** How a beginner plays: putting like with like, and missing some of the threats on the board. */
import type { Random } from '@inarow/engine';
import { countBits } from '../../search/count-bits.js';
import { after, isPlacing, linesFitting, quietPieces, type Board } from './board.js';
import { linesWithin, membersOf, setOf } from './geometry.js';

/** How often a threat is noticed in a row or column, and on a diagonal or in a block. */
const NOTICES_STRAIGHT = 0.9;
const NOTICES_OTHER = 0.7;
export const STRAIGHT = [0, 1, 2, 3].flatMap((index) => [0x000f << (4 * index), 0x1111 << index]);

// Random noise of up to 1 is added to each move's score, so a small bonus only tilts the choice.
const JOINS_ITS_LIKE = 0.3;
const HANDS_OVER_A_WIN = -2;

/** The board without the runs that go unnoticed this time. */
function asSeen(board: Board, random: Random): Board {
  const noticed = (line: number): boolean =>
    random() <
    (STRAIGHT.includes(board.geometry.squaresOf[line]!) ? NOTICES_STRAIGHT : NOTICES_OTHER);
  return { ...board, runs: board.runs.map((lines) => setOf(membersOf(lines).filter(noticed))) };
}

function appealOfSquare(board: Board, square: number): number {
  const { geometry, empty, hand } = board;
  const joined = linesFitting(board, hand) & linesWithin(geometry, empty, 3);
  const cornered = quietPieces(after(board, square)).length === 0;
  return cornered
    ? HANDS_OVER_A_WIN
    : JOINS_ITS_LIKE * countBits(joined & geometry.through[square]!);
}

/** The appeal of each move to one who has just glanced at the board. */
export const glanceAt = (board: Board, random: Random): ((move: number) => number) =>
  appealsOn(asSeen(board, random), random);

/** The appeal of each move, given only the runs that were noticed. */
export function appealsOn(seen: Board, random: Random): (move: number) => number {
  if (isPlacing(seen)) return (square) => appealOfSquare(seen, square) + random();
  const quiet = quietPieces(seen);
  return (piece) => (quiet.includes(piece) ? 0 : HANDS_OVER_A_WIN) + random();
}
