// The steps of an opening rule, in words and as places on the board.
import type { Position } from '@inarow/engine';
import {
  isChoice,
  nextSideOf,
  openingOf,
  openingStepOf,
  stonesOf,
  zoneSide,
} from '@inarow/engine/internal';
import { capitalised } from '../grammar.js';
import { colourOfSide } from './colours.js';

/** A move of a swap opening that places no stone. */
export interface OpeningChoice {
  readonly move: string;
  readonly label: string;
  /** What follows from it. */
  readonly text: string;
}

const CHOICES: readonly OpeningChoice[] = [
  { move: 'black', label: 'Take Black', text: 'The other player has White, and moves next' },
  { move: 'white', label: 'Take White', text: 'You have White, and move next' },
  { move: 'more', label: 'Two more', text: 'You add two stones, and the other player chooses' },
];

const stepIn = (position: Position): ReturnType<typeof openingStepOf> =>
  position.outcome ? null : openingStepOf(position);

/** None unless a colour is to be chosen now. */
export const choicesIn = (position: Position): OpeningChoice[] =>
  stepIn(position) === 'choose'
    ? CHOICES.filter(({ move }) => position.legalMoves.includes(move))
    : [];

/** A move as the object of a sentence: `h8`, or for a choice `White` or `two more stones`. */
export const moveNoun = (move: string): string =>
  move === 'more' ? 'two more stones' : isChoice(move) ? capitalised(move) : move;

/** A move that has been made, for a sentence: `h8`, or `the choice of White`. */
export const describeMove = (move: string): string =>
  isChoice(move) ? `the choice of ${moveNoun(move)}` : move;

/** Where `pro` and `longpro` let the next stone go. */
export interface OpeningArea {
  /** The one square that it must take. */
  readonly only: string | null;
  /** The central squares that it must keep out of, taken or not, from the top left. */
  readonly closed: readonly string[];
}

export function openingAreaIn(position: Position): OpeningArea {
  const step = stepIn(position);
  if (step !== 'outside') {
    return { only: step === 'centre' ? position.legalMoves[0]! : null, closed: [] };
  }
  const squares = position.game.squares.flat();
  const centre = squares.find(({ name }) => name === position.moves[0])!;
  const reach = zoneSide(openingOf(position.game)) >> 1;
  const closed = squares.filter(
    ({ row, column }) =>
      Math.max(Math.abs(row - centre.row), Math.abs(column - centre.column)) <= reach,
  );
  return { only: null, closed: closed.map(({ name }) => name) };
}

const stoneOf = (position: Position): string =>
  `a ${colourOfSide(nextSideOf(position)).toLowerCase()} stone`;

function zoneOf({ game }: Position): string {
  const side = zoneSide(openingOf(game));
  return `the central ${side}x${side}`;
}

/** The phrase for what the seat to move has to do, or null if it is an ordinary move. */
export function openingTask(position: Position): string | null {
  const step = stepIn(position);
  if (step === 'propose' || step === 'extend') return `to place ${stoneOf(position)}`;
  if (step === 'choose') return 'to choose a colour';
  if (step === 'outside') return `to play outside ${zoneOf(position)}`;
  return step === 'centre' ? 'to play the centre' : null;
}

/** The phrase for the move that led to a position, or null if it was an ordinary one. */
export function openingMoveText({ lastMove, previous }: Position): string | null {
  if (lastMove === 'more') return 'chooses to add two stones';
  if (isChoice(lastMove!)) return `takes ${moveNoun(lastMove!)}`;
  const step = stepIn(previous!);
  const isShared = step === 'propose' || step === 'extend';
  return isShared ? `places ${stoneOf(previous!)} on ${lastMove}` : null;
}

/** What the opening rule asks for now, and why. Empty once it is over. */
export function openingText(position: Position): string {
  const step = stepIn(position);
  if (step === null) return '';
  const next = stonesOf(position).length + 1;
  switch (step) {
    case 'centre':
      return `Black's first stone goes on the centre, ${position.legalMoves[0]}.`;
    case 'reply':
      return `White may play anywhere. Black must then leave ${zoneOf(position)}.`;
    case 'outside':
      return `Black's second stone goes anywhere outside ${zoneOf(position)} square.`;
    case 'propose':
    case 'extend':
      return `Stone ${next} of ${step === 'propose' ? 3 : 5}. Keep the sides level: the other player picks one.`;
    case 'choose':
      return position.legalMoves.includes('more')
        ? 'White moves next. Take a colour, or add two stones and hand the choice back.'
        : 'White moves next. Take Black or White.';
  }
}
