import { shuffled } from '@inarow/engine/internal';
import type { Search } from '../../search/budget.js';
import type { Task } from '../../specialist.js';
import { after, boardOf, isPlacing, moveName, movesOf, NONE, winningSquares } from './board.js';
import type { Board } from './board.js';
import { canOccur, exactly, isExact, plainBounds, reversed, topScore } from './scores.js';
import type { Bounds } from './scores.js';
import { Solver } from './solver.js';
import { tableFor, type TranspositionTable } from './transposition-table.js';

export const CALL = 'quarto';
/** Looking this many turns ahead costs little beside a proof, and finds most mistakes. */
export const QUICK_TURNS = 4;

/** A legal move, with the bounds proven so far on its score. */
export interface Candidate extends Bounds {
  readonly name: string;
  /** Null if a line is made or called, whether by this move or in answer to it. */
  readonly next: Board | null;
  /** A good move from `next`, if a search has met one. */
  sequel: number;
}

const isLost = ({ most }: Bounds): boolean => most < 0;

/** Safety first: by what a move is sure of, and if it is lost, by how long it may hold out. */
const bestFirst = (a: Bounds, b: Bounds): number =>
  Number(isLost(a)) - Number(isLost(b)) ||
  (isLost(a) ? b.most - a.most || b.least - a.least : b.least - a.least || b.most - a.most);

/** The legal moves of a task's position, and the order in which to find out about them. */
export class Root {
  /** The turns within which every win and loss that matters is known. The first two are plain. */
  depth: number;
  readonly board: Board;
  readonly solver: Solver;
  readonly #candidates: Candidate[];
  /** How many of the best moves are wanted. */
  readonly #lines: number;
  /** Called whenever something is proven. */
  onProof: (candidate: Candidate) => Search<void> = function* () {};

  constructor({ position, random, budget }: Task, lines: number, table?: TranspositionTable) {
    const board = (this.board = boardOf(position));
    this.solver = new Solver(board, budget, table ?? tableFor(board, budget));
    this.#lines = lines;
    const top = topScore(board);
    this.depth = Math.min(2, top);
    const callable = position.legalMoves.includes(CALL);
    const wins = winningSquares(board);
    const ending = (name: string, score: number): Candidate => ({
      name,
      next: null,
      sequel: NONE,
      ...exactly(score),
    });
    this.#candidates = shuffled(random, movesOf(board)).map((move) => {
      const name = moveName(position.game, board, move);
      if (wins.includes(move)) return ending(name, top);
      if (callable && !isPlacing(board)) return ending(name, 1 - top);
      const next = after(board, move);
      const bounds = isPlacing(board) ? plainBounds(next) : reversed(plainBounds(next));
      return { name, next, sequel: NONE, ...bounds };
    });
    if (callable) this.#candidates.unshift(ending(CALL, top));
  }

  /** Best first. */
  get ranking(): Candidate[] {
    return this.#candidates.toSorted(bestFirst);
  }

  /** Of moves that are equal so far, prefers those that leave least freedom: the quickest to prove. */
  sharpen(): void {
    const freedoms = new Map(
      this.#candidates.map((each) => [each, each.next ? this.solver.freedom(each.next) : 0]),
    );
    this.#candidates.sort((a, b) => freedoms.get(a)! - freedoms.get(b)!);
  }

  /** Finds the wins and losses that come within so many turns, counting both seats' and this one. */
  *lookAhead(turns: number): Search<void> {
    const top = topScore(this.board);
    for (let turn = 3; turn <= Math.min(turns, top); turn++) {
      const score = top + 1 - turn;
      for (const candidate of this.#candidates) {
        if (this.#matters(candidate)) yield* this.#ask(candidate, turn & 1 ? score : 1 - score);
      }
      if (!this.solver.budget.stopped) this.depth = Math.max(this.depth, turn);
    }
  }

  /** Proves that enough moves do not lose, or else that all the others do. */
  *secure(): Search<void> {
    for (const candidate of this.#candidates) {
      const safe = this.#candidates.filter(({ least }) => least >= 0);
      if (safe.length < this.#lines) yield* this.#ask(candidate, 0);
    }
  }

  /** Proves the best moves: first that they are safe, then whether any move wins, then how soon. */
  *prove(): Search<void> {
    yield* this.secure();
    for (const candidate of this.#candidates) {
      if (this.#matters(candidate)) yield* this.#ask(candidate, 1);
    }
    yield* this.lookAhead(Infinity);
  }

  /** False once enough other moves are sure to be at least as good. */
  #matters(candidate: Candidate): boolean {
    if (isExact(candidate)) return false;
    return this.#candidates.filter(({ least }) => least >= candidate.most).length < this.#lines;
  }

  /** Narrows a move's bounds to one side of a target, unless the budget stops first. */
  *#ask(candidate: Candidate, target: number): Search<void> {
    if (target <= candidate.least || target > candidate.most) return;
    const { board, solver } = this;
    const ownMove = isPlacing(board);
    const answer = yield* solver.reaches(candidate.next!, ownMove ? target : 1 - target);
    if (answer === undefined) return;
    if (answer) candidate.sequel = solver.move;
    if (answer === ownMove) candidate.least = canOccur(board, target) ? target : target + 1;
    else candidate.most = canOccur(board, target - 1) ? target - 1 : target - 2;
    yield* this.onProof(candidate);
  }
}
