import type { Budget, Search } from '../../../search/budget.js';
import { firstBlock, laterBlocks, NO_BLOCKS } from '../boards/blocks.js';
import { NO_SQUARE } from '../boards/layout.js';
import { MoveStack } from '../search/move-stack.js';
import type { PatternBoard } from '../boards/pattern-board.js';
import {
  MAKES_FIVE,
  MAKES_FORK,
  MAKES_FOUR,
  MAKES_THREE,
  shapeIn,
} from '../evaluation/patterns.js';
import { FOUR, THREE, TWO } from '../evaluation/shapes.js';
import { MISSING, slotsFor, TranspositionTable } from '../search/transposition-table.js';

/** What a search for a win returns when it finds none. Otherwise it counts the moves to the end. */
export const NO_WIN = 0;
/** A search by fours cannot pause, so it tries no more than this many. */
const MOST_FOURS = 48;

/** Finds wins in which every move is a threat. It may miss one, but what it finds is certain. */
export class ThreatSearch {
  /** The first move of the latest win found. */
  move = NO_SQUARE;
  /** A search by threes gives up when the budget has counted this many nodes. */
  limit = Infinity;
  readonly #board: PatternBoard;
  readonly #budget: Budget;
  readonly #table: TranspositionTable;
  readonly #moves: MoveStack;
  readonly #forksStopped: Int32Array;
  #foursLeft = 0;

  constructor(board: PatternBoard, budget: Budget) {
    this.#board = board;
    this.#budget = budget;
    this.#table = new TranspositionTable(slotsFor(budget, board.layout.area) / 8);
    this.#moves = new MoveStack(board.layout.area);
    this.#forksStopped = new Int32Array(board.layout.area);
  }

  get halted(): boolean {
    return this.#budget.stopped || this.#budget.nodes >= this.limit;
  }

  /** A win by fours alone for the seat to move, when neither seat has a five to make. */
  byFours(): number {
    const board = this.#board;
    if (board.forks(board.turn) > 0) return this.#found(board.find(MAKES_FORK, board.turn), 3);
    this.#foursLeft = MOST_FOURS;
    for (let square = 0, left = board.fours(board.turn); left > 0; square++) {
      if (board.threatOf(square, board.turn) !== MAKES_FOUR) continue;
      left--;
      const length = this.#leadsOn(square) ? this.#afterFour(square) : NO_WIN;
      if (length !== NO_WIN) return this.#found(square, length);
    }
    return NO_WIN;
  }

  /**
   * Lists the answers to the opponent's fork: a four of one's own, or a square on the lines of every
   * fork. Any other move loses in four.
   */
  listDefences(moves: MoveStack): void {
    const board = this.#board;
    const { turn } = board;
    const { area } = board.layout;
    const stopped = this.#forksStopped.fill(0);
    const forks = board.forks(turn ^ 1);
    for (let fork = 0, left = forks; left > 0; fork++) {
      if (board.threatOf(fork, turn ^ 1) !== MAKES_FORK) continue;
      left--;
      stopped[fork]!++;
      for (let direction = 0; direction < 4; direction++) {
        if (shapeIn(board.patternOf(fork, turn ^ 1), direction) < FOUR) continue;
        for (let near = board.emptyNear(fork, direction); near !== 0; near &= near - 1) {
          const square = board.squareAt(fork, direction, 31 - Math.clz32(near & -near));
          if (square !== fork && board.weakens(square, fork, direction)) stopped[square]!++;
        }
      }
    }
    const hasFours = board.hasFours(turn);
    for (let square = 0; square < area; square++) {
      const answers =
        stopped[square] === forks || (hasFours && board.threatOf(square, turn) >= MAKES_FOUR);
      if (answers && board.allows(square)) moves.push(square, board.meritOf(square));
    }
  }

  /** A win for the seat to move by at most so many threats, and then by fours. */
  *byThrees(threats: number): Search<number> {
    const board = this.#board;
    const { turn } = board;
    if (this.#budget.spend()) yield;
    if (board.fives(turn) > 0) return this.#found(board.find(MAKES_FIVE, turn), 1);
    const forced = board.fives(turn ^ 1) > 0;
    if ((forced && board.blocks() === NO_BLOCKS) || this.halted) return NO_WIN;
    const entry = this.#table.find(board);
    if (entry !== MISSING) {
      const known = this.#table.value(entry);
      if (known !== NO_WIN) return this.#found(this.#table.move(entry), known);
      if (this.#table.depth(entry) >= threats) return NO_WIN;
    }
    let length = forced || entry !== MISSING ? NO_WIN : this.byFours();

    const moves = this.#moves;
    const first = moves.top;
    if (forced) this.#listBlocks();
    else if (length === NO_WIN && threats > 0) this.#listThreats();
    const end = moves.top;
    for (let at = first; at < end && length === NO_WIN && !this.halted; at++) {
      const square = moves.pick(at, end);
      // A less promising threat is searched less deeply.
      const cost = forced ? 0 : 1 + ((at - first) >> 1);
      if (cost > threats) break;
      board.play(square);
      const rest = yield* this.#everyDefenceFails(threats - cost);
      board.undo();
      if (rest !== NO_WIN) length = this.#found(square, rest + 1);
    }
    moves.top = first;
    if (!this.halted) this.#table.store(board, 0, this.move, threats, length);
    return length;
  }

  /** The move with which {@link byThrees} won from here, or `NO_SQUARE`. */
  knownWin(): number {
    const entry = this.#table.find(this.#board);
    const won = entry !== MISSING && this.#table.value(entry) !== NO_WIN;
    return won ? this.#table.move(entry) : NO_SQUARE;
  }

  #found(square: number, length: number): number {
    this.move = square;
    return length;
  }

  #listBlocks(): void {
    for (let blocks = this.#board.blocks(); blocks !== NO_BLOCKS; blocks = laterBlocks(blocks)) {
      this.#moves.push(firstBlock(blocks), 0);
    }
  }

  #listThreats(): void {
    const board = this.#board;
    for (let square = 0; square < board.layout.area; square++) {
      if (board.threatOf(square, board.turn) < MAKES_THREE || !board.allows(square)) continue;
      this.#moves.push(square, board.meritOf(square));
    }
  }

  *#everyDefenceFails(threats: number): Search<number> {
    const board = this.#board;
    const { turn } = board;
    const moves = this.#moves;
    const first = moves.top;
    if (board.fives(turn) > 0) return NO_WIN;
    if (board.fives(turn ^ 1) > 0) {
      this.#listBlocks();
      if (moves.top === first) return board.canMove() ? 2 : NO_WIN;
    } else if (board.forks(turn ^ 1) > 0 && board.forks(turn) === 0) this.listDefences(moves);
    else return NO_WIN;
    const end = moves.top;
    let longest = 4;
    for (let at = first; at < end && longest !== NO_WIN; at++) {
      board.play(moves.pick(at, end));
      const rest = yield* this.byThrees(threats);
      board.undo();
      longest = rest === NO_WIN ? NO_WIN : Math.max(longest, rest + 1);
    }
    moves.top = first;
    return longest;
  }

  /** Whether a four here may be a trap, or adds to another line, so that a further four may follow. */
  #leadsOn(square: number): boolean {
    if (this.#board.mayTrap()) return true;
    const pattern = this.#board.patternOf(square, this.#board.turn);
    let lines = 0;
    for (let direction = 0; direction < 4; direction++) {
      if (shapeIn(pattern, direction) >= TWO) lines++;
    }
    return lines > 1;
  }

  /** Plays a single four and each block, and goes on with the fours that it has made possible. */
  #afterFour(four: number): number {
    const board = this.#board;
    if (this.#foursLeft-- <= 0 || this.#budget.stopped || !board.allows(four)) return NO_WIN;
    this.#budget.spend();
    const pattern = board.patternOf(four, board.turn);
    board.play(four);
    let blocks = board.blocks();
    let longest = blocks !== NO_BLOCKS || board.canMove() ? 3 : NO_WIN;
    for (; blocks !== NO_BLOCKS && longest !== NO_WIN; blocks = laterBlocks(blocks)) {
      board.play(firstBlock(blocks));
      const length = this.#afterBlock(four, pattern);
      board.undo();
      longest = length === NO_WIN ? NO_WIN : Math.max(longest, length + 2);
    }
    board.undo();
    return longest;
  }

  #afterBlock(four: number, pattern: number): number {
    const board = this.#board;
    const { turn } = board;
    const hasFork = board.forks(turn) > 0;
    if (board.fives(turn ^ 1) === 0) return hasFork ? 3 : this.#byFoursNear(four, pattern);
    if (board.fives(turn ^ 1) > 1) return NO_WIN;
    const block = board.find(MAKES_FIVE, turn ^ 1);
    const threat = board.threatOf(block, turn);
    if (threat === MAKES_FORK && hasFork) return 3;
    return threat === MAKES_FOUR ? this.#afterFour(block) : NO_WIN;
  }

  #byFoursNear(four: number, pattern: number): number {
    const board = this.#board;
    for (let direction = 0; direction < 4; direction++) {
      const shape = shapeIn(pattern, direction);
      if (shape < TWO) continue;
      for (let near = board.emptyNear(four, direction); near !== 0; near &= near - 1) {
        const square = board.squareAt(four, direction, 31 - Math.clz32(near & -near));
        if (board.threatOf(square, board.turn) !== MAKES_FOUR) continue;
        const made = shapeIn(board.patternOf(square, board.turn), direction);
        const length = made >= THREE && this.#leadsOn(square) ? this.#afterFour(square) : NO_WIN;
        if (length !== NO_WIN) return length;
      }
    }
    return NO_WIN;
  }
}
