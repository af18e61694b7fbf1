import type { Game, Square } from '@inarow/engine';
import { briefly } from './briefly.js';

/** The square that a move names, in a game whose moves are squares. */
const squareNamed = ({ squares }: Game, move: string): Square =>
  squares.flat().find(({ name }) => name === move)!;

/** Gomocup's `x,y`, from 0 at the top left. */
export function toGomocup(game: Game, move: string): string {
  const { column, row } = squareNamed(game, move);
  return `${column},${row}`;
}

/** CodinGame's `row column`, from 0 at the top left. */
export function toCodingame(game: Game, move: string): string {
  const { column, row } = squareNamed(game, move);
  return `${row} ${column}`;
}

/** The name of a square, or undefined if it is off the board. */
export const nameAt = ({ squares }: Game, column: number, row: number): string | undefined =>
  squares[row]?.[column]?.name;

/** The square that a program's answer names. Throws the reason to forfeit if it is off the board. */
export function requireSquare(game: Game, column: number, row: number, answer: string): string {
  const name = nameAt(game, column, row);
  if (name === undefined) throw new Error(`illegal move: ${briefly(answer)} is off the board`);
  return name;
}

/** The whole numbers in `text`, if it holds exactly `count` of them and nothing else. */
export function readNumbers(text: string, count: number): number[] | undefined {
  const words = text.trim().split(/\s*,\s*|\s+/);
  const fits = words.length === count && words.every((word) => /^-?\d+$/.test(word));
  return fits ? words.map(Number) : undefined;
}
