import type { Random } from '@inarow/engine';
import { shuffled } from '@inarow/engine/internal';
import { symmetriesOf } from '../boards/layout.js';
import type { RunBoard } from '../boards/run-board.js';

export const NOBODY = -1;

/** A move at the root, and what is known of it. It stands for its mirror images too. */
export class Candidate {
  readonly square: number;
  /** A map of the board for each square that it stands for. */
  readonly images: readonly (readonly number[])[];
  /** For each seat, it is proven to need at least so many further turns to force a win. */
  readonly fewestTurns: number[];
  /** The seat that is proven to force a win, within `mostTurns` further turns. */
  winner = NOBODY;
  mostTurns = Infinity;
  /** It is proven that nobody wins. */
  drawn = false;
  /** The expected play, starting with this move. */
  line: readonly number[];
  /** Its heuristic score, in the units of whichever search set it. */
  score = 0;

  constructor(square: number, images: readonly (readonly number[])[], seats: number) {
    this.square = square;
    this.images = images;
    this.fewestTurns = new Array<number>(seats).fill(1);
    this.line = [square];
  }

  get decided(): boolean {
    return this.drawn || this.winner !== NOBODY;
  }

  /** Whether the winner is proven to need all of `mostTurns`. */
  get measured(): boolean {
    return this.winner !== NOBODY && this.fewestTurns[this.winner]! >= this.mostTurns;
  }

  /** Whether it is proven that the seat has no forced win. */
  denies(seat: number): boolean {
    return this.fewestTurns[seat] === Infinity;
  }

  recordWin(seat: number, turns: number, line: readonly number[]): void {
    if (turns >= this.mostTurns) return;
    this.winner = seat;
    this.mostTurns = turns;
    this.line = line;
    const fewest = this.fewestTurns[seat]!;
    this.fewestTurns.fill(Infinity)[seat] = Math.min(fewest, turns);
  }
}

/** The moves of a position in random order, without mirror images. */
export function candidatesOf(board: RunBoard, legal: Set<number>, random: Random): Candidate[] {
  const { cells, layout, turn } = board;
  const symmetries = symmetriesOf(layout, cells).filter((map) =>
    map.every((image, square) => legal.has(image) === legal.has(square)),
  );
  const wins = board.winningSquares(turn);
  const listed = new Set<number>();
  return shuffled(random, [...cells.keys()]).flatMap((square) => {
    if (!legal.has(square) || listed.has(square)) return [];
    const images = symmetries.filter(
      (map) => !listed.has(map[square]!) && listed.add(map[square]!),
    );
    const candidate = new Candidate(square, images, layout.seats);
    if (wins.includes(square)) candidate.recordWin(turn, 0, [square]);
    return [candidate];
  });
}

/** How many legal moves they stand for. */
export const movesIn = (candidates: readonly Candidate[]): number =>
  candidates.reduce((sum, { images }) => sum + images.length, 0);

/** The first few candidates: enough to stand for `lines` moves. */
export function leadersOf(ranking: readonly Candidate[], lines: number): Candidate[] {
  let count = 0;
  for (let moves = 0; moves < lines && count < ranking.length; count++) {
    moves += ranking[count]!.images.length;
  }
  return ranking.slice(0, count);
}

/** The mover's wins, shortest first; then the rest as they stand; then losses, longest first. */
export function byProof(candidates: readonly Candidate[], mover: number): Candidate[] {
  const worth = ({ winner, mostTurns }: Candidate): number =>
    winner === NOBODY ? 0 : (winner === mover ? 1 : -1) / (mostTurns + 1);
  return candidates.toSorted((one, other) => worth(other) - worth(one));
}
