/** How a player who does not look ahead sees k in a row: by the lines that catch the eye. */
import type { Position, Random } from '@inarow/engine';
import { marksLacking, nextSideOf } from '@inarow/engine/internal';
import { chanceToNotice } from '../../../ladder/skill.js';
import { layoutOf, type Layout } from '../boards/layout.js';

/** By the marks that a run lacks, from 1: what it adds to its squares, and how hard it is to see. */
const OWN_WORTH = [1e9, 512, 96, 16];
const OPPONENTS_WORTH = [1e6, 360, 68, 11];
const DIFFICULTY = [1, 2, 3, 4];
/** Each of these multiplies a run's difficulty. */
const DIAGONAL = 2;
const BROKEN = 2;
const OPPONENTS = 2;
/** A run this many steps from its holder's last mark is twice as hard to see. */
const FAR = 3;
/** Noise raises each square's appeal by up to this share. */
const NOISE = 0.8;

/** Where a run lies: on which whole row, column or diagonal, each of which has a number. */
interface Lie {
  readonly line: number;
  readonly slants: boolean;
}

const lies = new WeakMap<Layout, readonly Lie[]>();

function measureLies({ width, runs }: Layout): Lie[] {
  const lines = new Map<string, number>();
  return runs.map(({ squares: [first = 0, second = 0] }) => {
    const [row, column] = [Math.floor(first / width), first % width];
    const [down, across] = [Math.floor(second / width) - row, (second % width) - column];
    const key = [down, across, column * down - row * across].join();
    if (!lines.has(key)) lines.set(key, lines.size);
    return { line: lines.get(key)!, slants: down !== 0 && across !== 0 };
  });
}

function liesOn(layout: Layout): readonly Lie[] {
  if (!lies.has(layout)) lies.set(layout, measureLies(layout));
  return lies.get(layout)!;
}

function stepsBetween({ width }: Layout, one: number, other: number): number {
  const rows = Math.abs(Math.floor(one / width) - Math.floor(other / width));
  return Math.max(rows, Math.abs((one % width) - (other % width)));
}

/** How hard a run's marks are to see by their shape, and by their distance from the `last` one. */
function obscurityOf(layout: Layout, sides: Uint8Array, run: number, last?: number): number {
  const { squares } = layout.runs[run]!;
  let groups = 0;
  let steps = Infinity;
  for (let at = 0; at < squares.length; at++) {
    if (sides[squares[at]!] === 0) continue;
    if (at === 0 || sides[squares[at - 1]!] === 0) groups++;
    steps = Math.min(steps, last === undefined ? 0 : stepsBetween(layout, squares[at]!, last));
  }
  return (groups > 1 ? BROKEN : 1) * (1 + steps / FAR);
}

/** The side on each square, and a side that has a mark on each run. 0 is neither. */
function survey(position: Position): { sides: Uint8Array; holders: Uint8Array } {
  const { area, runs, firstRun, runsThrough } = layoutOf(position);
  const grid = position.game.rules.grid!;
  const state = position.copyState();
  const [sides, holders] = [new Uint8Array(area), new Uint8Array(runs.length)];
  for (let square = 0; square < area; square++) {
    const side = grid.at(state, square) as number | null;
    if (side === null) continue;
    sides[square] = side;
    for (let at = firstRun[square]!; at < firstRun[square + 1]!; at++) {
      holders[runsThrough[at]!] = side;
    }
  }
  return { sides, holders };
}

/** Each square's appeal, from the lines that are noticed. With no alertness it is noise alone. */
export function glanceAt(position: Position, alertness: number, random: Random): Float64Array {
  const layout = layoutOf(position);
  const { rule, runs, names, firstRun, area, k } = layout;
  const { sides, holders } = survey(position);
  const mover = nextSideOf(position);
  const latest = position.moves.slice(-2).map((move) => names.indexOf(move));
  const lying = liesOn(layout);
  const appeals = new Float64Array(area);
  // Runs overlap, so each line gets one look, or a long row would be given several.
  const looks: number[] = [];

  for (let run = 0; run < runs.length; run++) {
    const holder = holders[run]!;
    if (holder === 0) continue;
    const { line, slants } = lying[run]!;
    const look = (looks[line] ??= random());
    const lacking = look < alertness ? marksLacking(rule, sides, runs[run]!, holder) : Infinity;
    if (lacking === Infinity) continue;
    const grade = Math.min(lacking, DIFFICULTY.length) - 1;
    const last = latest.find((square) => sides[square] === holder);
    const difficulty =
      DIFFICULTY[grade]! *
      (slants ? DIAGONAL : 1) *
      (holder === mover ? 1 : OPPONENTS) *
      obscurityOf(layout, sides, run, last);
    if (look >= chanceToNotice(alertness, difficulty)) continue;
    const worth = (holder === mover ? OWN_WORTH : OPPONENTS_WORTH)[grade]!;
    for (const square of runs[run]!.squares) appeals[square]! += worth;
  }

  for (let square = 0; square < area; square++) {
    const room = (alertness * (firstRun[square + 1]! - firstRun[square]!)) / k;
    appeals[square] = (1 + room + appeals[square]!) * (1 + NOISE * random());
  }
  return appeals;
}
