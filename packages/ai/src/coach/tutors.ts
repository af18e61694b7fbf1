import { mnk, quarto, ultimate, type Game, type Position, type Seat } from '@inarow/engine';
import { BLACK, hasColours, MARKS, sideOfSeat } from '@inarow/engine/internal';
import { ANY, supports, type Support } from '../game-type.js';
import { mnkTutor } from './games/mnk.js';
import { quartoTutor } from './games/quarto.js';
import { ultimateTutor } from './games/ultimate.js';
import { decisiveMoves } from './turns.js';
import type { Names, Scene, Threat, Tutor } from './tutor.js';

const TUTORS: readonly (Support & { readonly tutor: Tutor })[] = [
  {
    type: mnk,
    options: {
      size: ANY,
      k: ANY,
      players: ANY,
      rule: ['standard', 'renju', 'caro'],
      opening: ['pro', 'longpro', 'swap', 'swap2'],
    },
    tutor: mnkTutor,
  },
  {
    type: ultimate,
    options: { won: ['open', 'closed'], tiebreak: ['none', 'boards'] },
    tutor: ultimateTutor,
  },
  {
    type: quarto,
    options: { blocks: ['off', 'on'], call: ['auto', 'manual'] },
    tutor: quartoTutor,
  },
];

/** For any other game. It finds no points of its own. */
const GENERAL_TUTOR: Tutor = {
  hasMarks: false,
  threats: decisiveMoves,
  meritsOf: () => [],
  harmOf: () => undefined,
  sayWin: () => undefined,
};

const tutors = new WeakMap<Game, Tutor>();

export function tutorOf(game: Game): Tutor {
  if (!tutors.has(game)) {
    tutors.set(game, TUTORS.find((each) => supports(each, game))?.tutor ?? GENERAL_TUTOR);
  }
  return tutors.get(game)!;
}

/** Whether sentences should call the seats by their markers rather than their names. */
export const hasMarks = (game: Game): boolean => tutorOf(game).hasMarks;

/** The moves that win or lose something at once. */
export const threatsOf = (position: Position): Threat[] =>
  position.outcome ? [] : tutorOf(position.game).threats(position);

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
