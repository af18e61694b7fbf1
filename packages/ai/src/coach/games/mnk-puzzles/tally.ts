import type { MnkDetails, Position } from '@inarow/engine';
import {
  lineRuleOf,
  lineWins,
  markOn,
  otherSide,
  type LineRule,
  type Run,
  type Side,
} from '@inarow/engine/internal';
import { cellsOf, linesOf } from '../mnk-runs.js';

/** Looking at this many lines costs about as much as a node of the general search. */
const LINES_TO_A_NODE = 24;
const SPOILT = Infinity;

const throughByLines = new WeakMap<readonly Run[], number[][]>();

function linesThrough(lines: readonly Run[], area: number): number[][] {
  if (!throughByLines.has(lines)) {
    const through = Array.from({ length: area }, (): number[] => []);
    lines.forEach(({ squares }, index) => squares.forEach((at) => through[at]!.push(index)));
    throughByLines.set(lines, through);
  }
  return throughByLines.get(lines)!;
}

/** A board for two that counts each side's marks on every line of k squares. */
export class Tally {
  readonly rule: LineRule;
  readonly size: MnkDetails;
  readonly lines: readonly Run[];
  /** The indexes of the lines through each square. */
  readonly through: readonly (readonly number[])[];
  readonly cells: Uint8Array;
  /** The nodes that one look at the board is worth. */
  readonly cost: number;
  /** By side, from 1. */
  readonly #marks: readonly Uint8Array[];

  constructor(position: Position<MnkDetails>) {
    this.rule = lineRuleOf(position.game);
    this.size = position.details;
    this.lines = linesOf(position);
    this.cells = cellsOf(position);
    this.through = linesThrough(this.lines, this.cells.length);
    this.cost = Math.ceil(this.lines.length / LINES_TO_A_NODE) + 4;
    this.#marks = [0, 1, 2].map((side) => new Uint8Array(side && this.lines.length));
    this.cells.forEach((side, square) => side && this.mark(square, side, 1));
  }

  /** Puts a mark down, or with a `change` of -1 takes it back. */
  mark(square: number, side: Side, change: 1 | -1): void {
    const marks = this.#marks[side]!;
    this.cells[square] = change > 0 ? side : 0;
    for (const line of this.through[square]!) marks[line]! += change;
  }

  /** The marks that a side still needs on a line. */
  need(line: number, side: Side): number {
    if (this.#marks[otherSide(side)]![line] !== 0) return SPOILT;
    const { before, after } = this.lines[line]!;
    const wins = lineWins(this.rule, side, markOn(this.cells, before), markOn(this.cells, after));
    return wins ? this.size.k - this.#marks[side]![line]! : SPOILT;
  }

  /** The lines that a side could complete in `turns`. */
  linesInReach(side: Side, turns: number): Run[] {
    const found: Run[] = [];
    const own = this.#marks[side]!;
    const least = this.size.k - turns;
    for (let line = 0; line < own.length; line++) {
      if (own[line]! >= least && this.need(line, side) !== SPOILT) found.push(this.lines[line]!);
    }
    return found;
  }

  /** The empty squares of those lines, once for each line. */
  reach(side: Side, turns: number): number[] {
    const found: number[] = [];
    for (const { squares } of this.linesInReach(side, turns)) {
      for (const square of squares) if (this.cells[square] === 0) found.push(square);
    }
    return found;
  }
}

/** Each square once, those listed most often first. */
export function byFrequency(squares: readonly number[]): number[] {
  const counts = new Map<number, number>();
  for (const square of squares) counts.set(square, (counts.get(square) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
}
