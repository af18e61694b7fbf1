import type { Game, Position, Seat } from '@inarow/engine';
import { BLACK, hasColours, MARKS, sideOfSeat } from '@inarow/engine/internal';
import { familyOf, hasMarks, type Family } from './families.js';
import { mnkTutor } from './games/mnk.js';
import { quartoTutor } from './games/quarto.js';
import { ultimateTutor } from './games/ultimate.js';
import type { Names, Scene, Tutor } from './tutor.js';

/** For any other game. It finds no points of its own. */
const GENERAL_TUTOR: Tutor = {
  meritsOf: () => [],
  harmOf: () => undefined,
  sayWin: () => undefined,
};

const TUTORS: Readonly<Record<Family, Tutor>> = {
  mnk: mnkTutor,
  ultimate: ultimateTutor,
  quarto: quartoTutor,
  general: GENERAL_TUTOR,
};

export const tutorOf = (game: Game): Tutor => TUTORS[familyOf(game)];

function defaultName(position: Position, seat: Seat): string {
  const side = hasMarks(position.game) ? sideOfSeat(position, seat) : null;
  if (side === null) return `Seat ${seat}`;
  if (hasColours(position.game)) return side === BLACK ? 'Black' : 'White';
  return MARKS[side - 1]!;
}

export const sceneOf = (position: Position, move: string, names: Names = []): Scene => ({
  position,
  move,
  line: [],
  value: null,
  name: (seat) => names[seat - 1] ?? defaultName(position, seat),
});
