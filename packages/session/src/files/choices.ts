import type { ReadOptionName, ReadOptions, ReadWarning } from '@inarow/engine';
import { listOf } from '@inarow/engine/internal';
import { NAMED_GAMES } from '../setup/presets.js';

/** What the user says of a file that leaves something open. */
export type ImportChoices = Pick<ReadOptions, ReadOptionName>;

interface Question {
  readonly option: ReadOptionName;
  readonly label: string;
  readonly help: string;
  /** The first leaves it to the file. */
  readonly answers: readonly { readonly value: string | undefined; readonly label: string }[];
}

const OPEN = { value: undefined, label: 'As the file says' };

/** The fields of both apps' import forms. They stand for `--game`, `--notation` and `--split`. */
export const IMPORT_QUESTIONS: readonly Question[] = [
  {
    option: 'game',
    label: 'Game',
    help: 'For bare moves, and for a gomoku file that names no rule.',
    answers: [
      OPEN,
      ...NAMED_GAMES.map(({ title, setup }) => ({ value: setup.game, label: title })),
      { value: 'gomoku:size=19', label: 'Gomoku on 19x19' },
      { value: 'gomoku:size=20', label: 'Gomoku on 20x20' },
      { value: 'ultimate', label: 'Ultimate, won boards stay open' },
      { value: 'ultimate:won=closed,tiebreak=boards', label: 'Ultimate, as on CodinGame' },
    ],
  },
  {
    option: 'notation',
    label: 'Numbers',
    help: 'For moves that are written as numbers.',
    answers: [
      OPEN,
      { value: 'xy', label: 'x,y from 0 at the top left' },
      { value: 'row-col', label: 'Row and column from 0' },
      { value: 'offsets', label: 'x,y from the centre' },
      { value: 'numbers', label: 'One number a square' },
    ],
  },
  {
    option: 'split',
    label: 'Lines',
    help: 'For bare moves on several lines.',
    answers: [
      OPEN,
      { value: 'none', label: 'All one game' },
      { value: 'lines', label: 'A game on each line' },
    ],
  },
];

/** An ambiguity, with the fields of the form that settle it. */
export function questionText({ message, settledBy }: ReadWarning): string {
  const fields = IMPORT_QUESTIONS.filter(({ option }) => settledBy.includes(option));
  return `${message}. Say which under ${listOf(
    fields.map(({ label }) => label),
    'and',
  )}.`;
}
