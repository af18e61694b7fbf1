import type { Position } from '@inarow/engine';
import { newRound, type Round } from '../match/round.js';
import { FAIR_ULTIMATE as ULTIMATE } from '../setup/presets.js';
import { unnamedPeople } from '../setup/setup.js';
import { forbiddenAt } from './games/forbidden.js';
import { LESSON_TITLES, type LessonId } from './lesson-titles.js';
import { positionOf, type Scene } from './scene.js';

/** One thing to try on the board. */
export interface LessonStep extends Scene {
  readonly instruction: string;
  /** The moves that pass, or the forbidden point to try. Null if any legal move passes. */
  readonly answers: readonly string[] | null;
  /** Said after a legal move that does not pass. */
  readonly hint: string;
  /** Said after one that does. */
  readonly praise: string;
}

/** Teaches a game to someone who has never seen it. */
export interface Lesson {
  readonly id: LessonId;
  readonly title: string;
  /** The game to offer when the lesson is done. */
  readonly game: string;
  readonly steps: readonly LessonStep[];
}

const THREE_TALL = 'TWCH a3 SBQH c1 TBQD b3 SWCD a2 TWQD c3';

export const LESSONS: readonly Lesson[] = [
  {
    id: 'ultimate',
    title: LESSON_TITLES.ultimate,
    game: ULTIMATE,
    steps: [
      {
        game: ULTIMATE,
        moves: '',
        instruction:
          'Nine small boards make one big one. You are X, and the first move is free. Play the top-right square of the centre board.',
        answers: ['f6'],
        hint: 'The centre board is the middle 3x3. Its top-right square is f6.',
        praise:
          'You played a top-right square, so O must now play in the top-right board. Every move sends the opponent somewhere.',
      },
      {
        game: ULTIMATE,
        moves: '42 26',
        instruction:
          'O played a bottom-left square, which sends you to the bottom-left board. Play there, and send O to the centre board.',
        answers: ['b2'],
        hint: 'The centre square of any board sends the opponent to the centre board.',
        praise: 'Right. You always choose where your opponent plays next.',
      },
      {
        game: ULTIMATE,
        moves: '42 24 41 14',
        instruction:
          'Three in a row wins a small board. You have been sent to the centre board: win it.',
        answers: ['d6'],
        hint: 'You have two in the top row of the centre board.',
        praise: 'The centre board is yours for good.',
      },
      {
        game: ULTIMATE,
        moves: '42 24 41 14 40 04',
        instruction:
          'O has sent you to the centre board, but it is won and closed. So you may play in any other board. Pick a square.',
        answers: null,
        hint: '',
        praise:
          'A free move is worth a lot, so avoid giving one. (Under the rule that won boards stay open, only a full board gives one.)',
      },
      {
        game: ULTIMATE,
        moves: '42 24 41 14 40 03 35 53 34 13 33 05 55 56 68 85 58 84',
        instruction:
          'Three won boards in a row win the game. You own the left and centre boards, and your move is free. Win the game.',
        answers: ['i6'],
        hint: 'You need the right board, where you have two in a column.',
        praise: 'Three boards in a row: you win. That is all there is to know.',
      },
    ],
  },
  {
    id: 'quarto',
    title: LESSON_TITLES.quarto,
    game: 'quarto',
    steps: [
      {
        game: 'quarto',
        moves: '',
        instruction:
          'Each piece is short or tall, white or black, round or square, hollow or solid. You choose the piece that your opponent plays. Give a tall black one.',
        answers: ['TBCH', 'TBCD', 'TBQH', 'TBQD'],
        hint: 'It has to be both tall and black. Four of the pieces are.',
        praise: 'Your opponent must now place that piece, and then choose one for you.',
      },
      {
        game: 'quarto',
        moves: 'TBQD b3 SWCH',
        instruction:
          'You have been given a short, white, round, hollow piece. Place it on any empty square.',
        answers: null,
        hint: '',
        praise: 'That is a turn: place the piece that you were given, then give one.',
      },
      {
        game: 'quarto',
        moves: `${THREE_TALL} TBCH`,
        instruction:
          'Four in a line that are alike in any one way win, whoever placed the first three. Your piece is tall. Win with it.',
        answers: ['d3'],
        hint: 'Look for a row in which all three pieces are tall.',
        praise: 'Quarto! They differ in colour and shape, but all four are tall.',
      },
      {
        game: 'quarto',
        moves: THREE_TALL,
        instruction:
          'Now it is your turn to give, and row 3 holds three tall pieces. Give one that cannot win.',
        answers: ['SWCH', 'SWQH', 'SWQD', 'SBCH', 'SBCD', 'SBQD'],
        hint: 'A tall piece would complete row 3 for your opponent.',
        praise: 'Safe. You win by leaving your opponent no safe piece to give.',
      },
    ],
  },
  {
    id: 'renju',
    title: LESSON_TITLES.renju,
    game: 'renju',
    steps: [
      {
        game: 'renju',
        moves: 'f8 g7 g8 f9 h7 i6 h6 j9',
        instruction:
          'Five in a row wins. Black moves first, and pays for it: some points are forbidden, and the board marks them. You are Black. Try the marked point.',
        answers: ['h8'],
        hint: 'That is allowed. Look where row 8 meets column h.',
        praise:
          'h8 is a double three: it would make two open threes at once, in row 8 and in column h. Black may not play there.',
      },
      {
        game: 'renju',
        moves: 'f8 g7 g8 f9 e8 d8 h7 i6 h6 j9 h5 h4',
        instruction:
          'A four is one stone short of five. Black may not make two at once, even if each is blocked at one end. Try the point that would.',
        answers: ['h8'],
        hint: 'That is allowed. You have three in row 8 and three in column h.',
        praise: 'h8 is a double four, so it is forbidden too.',
      },
      {
        game: 'renju',
        moves: 'f8 g7 g8 f9 e8 d8 h7 i6 h6 j9',
        instruction:
          'One four and one three together are allowed, and that is how Black wins. Make both with one stone.',
        answers: ['h8'],
        hint: 'Lengthen your three in row 8 and your two in column h at once.',
        praise:
          'A four-three. White must block the four, and then your three becomes an open four.',
      },
      {
        game: 'renju',
        moves: 'd8 e7 e8 f9 i8 h9 h8 i7 k5 k4 k6 j6 f8 d10 k7 g5 k8 l7',
        instruction:
          'Six or more in a row is an overline, the third thing that Black may not make. Win with exactly five.',
        answers: ['k9'],
        hint: 'You have four in column k.',
        praise:
          'Exactly five: you win. A five counts even if its stone also makes a forbidden shape.',
      },
      {
        game: 'renju',
        moves: 'e7 d8 f9 e8 h9 i8 i7 h8 j6 f8 g5',
        instruction: 'Now you are White, and nothing is forbidden for you. Win in one move.',
        answers: ['g8'],
        hint: 'An overline wins for White. Look at row 8.',
        praise: 'Six in a row wins for White.',
      },
      {
        game: 'renju',
        moves: 'f8 i9 g8 f9 h7 j10 m13 k11 h6',
        instruction:
          'White can also win by trapping Black. Make a four that Black could block only on the forbidden point.',
        answers: ['l12', 'g7'],
        hint: 'Add a stone to your diagonal, and leave h8 as the point that makes five.',
        praise:
          'Black may not block on h8, so you make five there next. That is all there is to know.',
      },
    ],
  },
];

/** A lesson's position as a round between nameless people, for a screen that draws rounds. */
export const lessonRound = (position: Position): Round =>
  newRound(unnamedPeople(position.game), position);

/** What came of a move in a lesson. The board stays as it was unless the move passed. */
export interface LessonReply {
  readonly passed: boolean;
  readonly position: Position;
  readonly message: string;
}

/** A screen passes the `position` that it shows, so that a board which stays is the same object. */
export function tryLessonMove(
  step: LessonStep,
  move: string,
  position: Position = positionOf(step),
): LessonReply {
  const forbidden = forbiddenAt(position, move.trim().toLowerCase());
  if (forbidden && step.answers?.includes(forbidden.square)) {
    return { passed: true, position, message: step.praise };
  }
  const played = position.tryPlay(move);
  if (!played.ok) return { passed: false, position, message: played.error.message };
  return (step.answers?.includes(played.value.lastMove!) ?? true)
    ? { passed: true, position: played.value, message: step.praise }
    : { passed: false, position, message: step.hint };
}
