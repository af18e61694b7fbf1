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
/** The lines that lack at most this many marks are kept in lists, and the rest are searched for. */
const LISTED = 3;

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
  readonly size: Pick<MnkDetails, 'width' | 'height' | 'k'>;
  readonly lines: readonly Run[];
  /** The indexes of the lines through each square. */
  readonly through: readonly (readonly number[])[];
  readonly cells: Uint8Array;
  /** The nodes that one look at the board is worth. */
  readonly cost: number;
  /** By side, from 1. */
  readonly #marks: readonly Uint8Array[];
  /** By side and by the marks lacking: the lines on which the other side has none. */
  readonly #lists: readonly (readonly number[][])[];
  /** By side: where each listed line stands in its list. */
  readonly #places: readonly Uint16Array[];

  constructor(position: Position<MnkDetails>) {
    this.rule = lineRuleOf(position.game);
    // Not from `details`, which in renju works out every forbidden point.
    const { rules, options } = position.game;
    this.size = { width: rules.grid!.width, height: rules.grid!.height, k: Number(options.k) };
    this.lines = linesOf(position);
    this.cells = cellsOf(position);
    this.through = linesThrough(this.lines, this.cells.length);
    this.cost = Math.ceil(this.lines.length / LINES_TO_A_NODE) + 4;
    this.#marks = [0, 1, 2].map((side) => new Uint8Array(side && this.lines.length));
    this.#lists = this.#marks.map(() => Array.from({ length: LISTED + 1 }, (): number[] => []));
    this.#places = this.#marks.map(({ length }) => new Uint16Array(length));
    const { k } = this.size;
    if (k <= LISTED) {
      for (const side of [1, 2]) this.lines.forEach((_, line) => this.#list(side, k, line));
    }
    this.cells.forEach((side, square) => side && this.mark(square, side, 1));
  }

  /** Puts a mark down, or with a `change` of -1 takes it back. */
  mark(square: number, side: Side, change: 1 | -1): void {
    const other = otherSide(side);
    const marks = this.#marks[side]!;
    const others = this.#marks[other]!;
    const { k } = this.size;
    this.cells[square] = change > 0 ? side : 0;
    for (const line of this.through[square]!) {
      const before = marks[line]!;
      const after = (marks[line] = before + change);
      const against = others[line]!;
      if (against === 0) {
        if (k - before <= LISTED) this.#unlist(side, k - before, line);
        if (k - after <= LISTED) this.#list(side, k - after, line);
      }
      if (k - against > LISTED) continue;
      if (before === 0) this.#unlist(other, k - against, line);
      else if (after === 0) this.#list(other, k - against, line);
    }
  }

  /**
   * The lines on which a side lacks exactly `need` marks, up to three, and the other has none. The
   * list is live, and knows nothing of a strict rule.
   */
  lacking(side: Side, need: number): readonly number[] {
    return this.#lists[side]![need]!;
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
    if (turns <= LISTED) {
      for (let need = 1; need <= turns; need++) {
        for (const line of this.lacking(side, need)) {
          if (this.need(line, side) !== SPOILT) found.push(this.lines[line]!);
        }
      }
      return found;
    }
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

  #list(side: Side, need: number, line: number): void {
    this.#places[side]![line] = this.#lists[side]![need]!.push(line) - 1;
  }

  #unlist(side: Side, need: number, line: number): void {
    const list = this.#lists[side]![need]!;
    const places = this.#places[side]!;
    const last = list.pop()!;
    if (last === line) return;
    list[places[line]!] = last;
    places[last] = places[line]!;
  }
}

/** Each square once, those listed most often first. */
export function byFrequency(squares: readonly number[]): number[] {
  const counts = new Map<number, number>();
  for (const square of squares) counts.set(square, (counts.get(square) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
}
