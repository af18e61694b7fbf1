import type { Game, Position } from '@inarow/engine';

/** A rule that the New Game form lets the user pick, in plain words. */
export interface RuleOption {
  /** Its name in a spec. */
  readonly name: string;
  readonly label: string;
  /** The default first. */
  readonly choices: readonly {
    readonly value: string;
    readonly label: string;
    readonly explanation: string;
  }[];
}

/** How to talk about one game. A phrase starts with a verb, and the player's name goes before it. */
export interface Guide<Details = unknown> {
  readonly options: readonly RuleOption[];
  title(game: Game<Details>): string;
  /** What wins, in a few words. */
  goal(game: Game<Details>): string;
  /** The phrase for what the seat to move has to do: `to move`. */
  task(position: Position<Details>): string;
  /** The phrase for the move that led to a position: `plays b2`. */
  deed(position: Position<Details>): string;
  /** How a game that has a winner was won, as a sentence. */
  win(position: Position<Details>): string;
}

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

export const inWords = (count: number): string => NUMBER_WORDS[count] ?? String(count);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const plural = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

export const fromTo = (line: readonly string[]): string => `from ${line[0]} to ${line.at(-1)}`;
