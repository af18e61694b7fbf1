import type { MnkDetails, Position, Random, Seat } from '@inarow/engine';
import { pick } from '@inarow/engine/internal';
import type { Budget, Search } from '../../search/budget.js';
import type { PuzzleKit } from '../puzzles/kit.js';
import { rivalOf } from '../turns.js';
import { linesOf } from './mnk-runs.js';

type Lines = readonly (readonly number[])[];

/** Looking at this many lines costs about as much as a node of the general search. */
const LINES_TO_A_NODE = 24;
const SPOILT = Infinity;

const throughByLines = new WeakMap<Lines, number[][]>();

function linesThrough(lines: Lines, squares: number): Lines {
  if (!throughByLines.has(lines)) {
    const through = Array.from({ length: squares }, (): number[] => []);
    lines.forEach((line, index) => line.forEach((square) => through[square]!.push(index)));
    throughByLines.set(lines, through);
  }
  return throughByLines.get(lines)!;
}

/** A two-seat board that counts each seat's marks on every line of k squares. */
class Tally {
  readonly lines: Lines;
  readonly cells: Uint8Array;
  readonly #k: number;
  readonly #through: Lines;
  /** By seat, from 1. */
  readonly #marks: readonly Uint8Array[];

  constructor(position: Position<MnkDetails>) {
    const { width, height, k } = position.details;
    const state = position.copyState();
    this.lines = linesOf(position);
    this.cells = new Uint8Array(width * height);
    this.#k = k;
    this.#through = linesThrough(this.lines, this.cells.length);
    this.#marks = [0, 1, 2].map((seat) => new Uint8Array(seat && this.lines.length));
    for (let square = 0; square < this.cells.length; square++) {
      const seat = position.game.rules.grid!.at(state, square);
      if (seat) this.mark(square, seat as Seat, 1);
    }
  }

  /** Puts a mark down, or with a `change` of -1 takes it back. */
  mark(square: number, seat: Seat, change: 1 | -1): void {
    const marks = this.#marks[seat]!;
    this.cells[square] = change > 0 ? seat : 0;
    for (const line of this.#through[square]!) marks[line]! += change;
  }

  /** The marks that a seat still needs on a line. */
  need(line: number, seat: Seat): number {
    return this.#marks[rivalOf(seat)]![line] === 0 ? this.#k - this.#marks[seat]![line]! : SPOILT;
  }

  /** The empty squares of the lines that a seat could complete in `turns`, once for each line. */
  reach(seat: Seat, turns: number): number[] {
    const squares: number[] = [];
    const own = this.#marks[seat]!;
    const other = this.#marks[rivalOf(seat)]!;
    const least = this.#k - turns;
    for (let line = 0; line < own.length; line++) {
      if (own[line]! < least || other[line] !== 0) continue;
      for (const square of this.lines[line]!) if (this.cells[square] === 0) squares.push(square);
    }
    return squares;
  }
}

/** Each square once, those listed most often first. */
function byFrequency(squares: readonly number[]): number[] {
  const counts = new Map<number, number>();
  for (const square of squares) counts.set(square, (counts.get(square) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
}

/**
 * An exact search that stays narrow on a wide board. A mark never hurts its owner, so a square on
 * no line that either seat could complete in time is no better than a pass, and need not be tried.
 */
class ThreatSearch {
  readonly #tally: Tally;
  readonly #hero: Seat;
  readonly #rival: Seat;
  readonly #budget: Budget;
  readonly #cost: number;

  constructor(tally: Tally, hero: Seat, budget: Budget) {
    this.#tally = tally;
    this.#hero = hero;
    this.#rival = rivalOf(hero);
    this.#budget = budget;
    this.#cost = Math.ceil(tally.lines.length / LINES_TO_A_NODE) + 4;
  }

  /** The hero is to move. */
  *attack(turns: number): Search<boolean> {
    const tally = this.#tally;
    if (this.#budget.spend(this.#cost)) yield;
    if (turns === 0 || this.#budget.stopped) return false;
    if (tally.reach(this.#hero, 1).length > 0) return true;
    const own = turns > 1 ? tally.reach(this.#hero, turns) : [];
    if (own.length === 0) return false;
    let squares = tally.reach(this.#rival, 1);
    if (squares.length === 0) {
      // With two turns left only a fork wins, and a fork's square lies on two lines.
      squares =
        turns === 2
          ? own.filter((square, at) => own.indexOf(square) < at)
          : [...own, ...tally.reach(this.#rival, turns - 1)];
    }
    for (const square of byFrequency(squares)) {
      tally.mark(square, this.#hero, 1);
      const won = yield* this.defend(turns - 1);
      tally.mark(square, this.#hero, -1);
      if (won || this.#budget.stopped) return won;
    }
    return false;
  }

  /** The rival is to move. True if the hero wins all the same. */
  *defend(turns: number): Search<boolean> {
    const tally = this.#tally;
    if (this.#budget.spend(this.#cost)) yield;
    if (turns === 0 || tally.reach(this.#rival, 1).length > 0) return false;
    let squares = tally.reach(this.#hero, 1);
    if (squares.length === 0) {
      // If even a pass would hold, any move does.
      if (!(yield* this.attack(turns))) return false;
      squares = [...tally.reach(this.#hero, turns), ...tally.reach(this.#rival, turns)];
    }
    for (const square of byFrequency(squares)) {
      tally.mark(square, this.#rival, 1);
      const won = yield* this.attack(turns);
      tally.mark(square, this.#rival, -1);
      if (!won) return false;
    }
    return true;
  }
}

/** Each mark on a line makes it this many bits likelier to be played on. */
const BITS_PER_MARK = 3;

/**
 * Each move goes on a line drawn by how full it is. How much the players block, and how long they
 * put off making threats, varies by game, so that even 20 in a row is reached.
 */
function casualPlayers(
  start: Position<MnkDetails>,
  random: Random,
  careless: boolean,
): (position: Position) => string {
  const tally = new Tally(start);
  const { k, width, height } = start.details;
  const blocking = pick(random, careless || k > 6 ? [0, 0, 0.01] : [0.3, 1, 2]);
  const patience = pick(random, [0.01, 0.1, 1]);
  const pull = [1];
  for (let need = k; need > 0; need--) pull.unshift(pull[0]! * (1 << BITS_PER_MARK));

  function drawSquare(seat: Seat): number | undefined {
    const isOpening = tally.cells.every((cell) => cell === 0);
    const weights = tally.lines.map((line, index) => {
      const [own, other] = [tally.need(index, seat), tally.need(index, rivalOf(seat))];
      // Untouched lines are legion on a wide board, and would scatter the marks.
      if (own === k && other === k) return isOpening ? centrality(line) : 1 / tally.lines.length;
      return (pull[own] ?? 0) * (own === 2 ? patience : 1) + (pull[other] ?? 0) * blocking;
    });
    let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
    const line = tally.lines[weights.findIndex((weight) => (left -= weight) < 0)];
    return (
      line &&
      pick(
        random,
        line.filter((square) => tally.cells[square] === 0),
      )
    );
  }

  function centrality(line: readonly number[]): number {
    const square = line[k >> 1]!;
    const across = Math.abs((square % width) - (width - 1) / 2) / width;
    const down = Math.abs(Math.floor(square / width) - (height - 1) / 2) / height;
    return Math.max(across, down) < 0.2 ? 1 : 0.01;
  }

  return (position) => {
    const seat = position.turn!;
    const block = blocking > 0 ? tally.reach(rivalOf(seat), 1)[0] : undefined;
    const square = tally.reach(seat, 1)[0] ?? block ?? drawSquare(seat) ?? tally.cells.indexOf(0);
    tally.mark(square, seat, 1);
    return position.game.rules.moveName(square);
  };
}

export const kit: PuzzleKit = {
  forces(position: Position<MnkDetails>, { hero, turns, budget }) {
    const search = new ThreatSearch(new Tally(position), hero, budget);
    return position.turn === hero ? search.attack(turns) : search.defend(turns);
  },
  casualPlayers,
};
