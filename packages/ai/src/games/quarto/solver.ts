import type { Budget, Search } from '../../search/budget.js';
import { countBits } from '../../search/count-bits.js';
import { emptyCount, isPlacing, NONE, type Board } from './board.js';
import { Choices } from './choices.js';
import { Ending, ENDING_SQUARES } from './ending.js';
import { Frame } from './frame.js';
import { lowestBit, membersOf } from './geometry.js';
import { plainBounds } from './scores.js';
import type { TranspositionTable } from './transposition-table.js';

const FAILS = 0;
const REACHES = 1;
const OPEN = 2;
type Answer = typeof FAILS | typeof REACHES | typeof OPEN;

const NODES_TO_A_STEP = 128;
const MOST_FREEDOM = 16 * 15;

/**
 * Answers one kind of question by exhaustive search: does the seat to move reach a target score?
 * It tries first the moves that leave the other seat least freedom, which keeps the proofs small
 * for the defender too. It has a stack of its own, so it can pause anywhere. A ply is twice the
 * number of empty squares, and one more when a piece is to be given.
 */
export class Solver {
  readonly budget: Budget;
  readonly #table: TranspositionTable;
  readonly #through: Int32Array;
  readonly #ending = new Ending();
  /** By the number of empty squares. */
  readonly #frames = Array.from({ length: 17 }, () => new Frame());
  /** By ply. */
  readonly #choices = Array.from({ length: 2 * 17 }, () => new Choices());
  /** The target of the seat that gives with an even, and with an odd, number of empty squares. */
  readonly #targets = new Int32Array(2);
  #root = 0;
  #ply = 0;
  #nodes = 0;
  /** A move that reaches the last target. {@link NONE} if it was missed, or needed no search. */
  move = NONE;

  constructor({ geometry }: Board, budget: Budget, table: TranspositionTable) {
    this.budget = budget;
    this.#table = table;
    this.#through = geometry.through;
  }

  /** Whether the score is at least `target`, or undefined if the budget stopped first. */
  *reaches(board: Board, target: number): Search<boolean | undefined> {
    const { budget } = this;
    this.move = NONE;
    const { least, most } = plainBounds(board);
    if (target <= least || target > most) return target <= least;
    if (budget.stopped) return undefined;
    let answer = this.#start(board, target);
    for (;;) {
      if (answer === OPEN) answer = this.#step();
      const nodes = this.#nodes;
      this.#nodes = 0;
      if (budget.spend(nodes)) yield;
      if (answer === REACHES) this.move = this.#choices[this.#root]!.current;
      if (answer !== OPEN) return answer === REACHES;
      if (budget.stopped) return undefined;
    }
  }

  /** About how many turns the seat that places next has, if it is given the most awkward piece. */
  freedom(board: Board): number {
    const frame = this.#frames[emptyCount(board)]!;
    frame.load(board);
    frame.survey();
    const pieces = isPlacing(board) ? [board.hand] : membersOf(frame.gifts());
    return Math.min(MOST_FREEDOM, ...pieces.map((piece) => frame.freedom(piece)));
  }

  #start(board: Board, target: number): Answer {
    const empties = emptyCount(board);
    const placing = isPlacing(board);
    const giver = (empties + Number(placing)) & 1;
    this.#targets[giver] = target;
    this.#targets[giver ^ 1] = 1 - target;
    this.#root = this.#ply = 2 * empties + Number(!placing);
    this.#nodes = 1;
    const frame = this.#frames[empties]!;
    frame.load(board);
    frame.hash();
    if (!placing) return this.#openGift(empties);
    frame.survey();
    this.#choices[this.#root + 1]!.current = board.hand;
    return this.#openPlacement(empties, board.hand);
  }

  #step(): Answer {
    let ply = this.#ply;
    while (this.#nodes < NODES_TO_A_STEP) {
      const choices = this.#choices[ply]!;
      let answer: Answer = FAILS;
      if (choices.count > 0) {
        this.#nodes++;
        const move = choices.next();
        const below = ply & 1 ? this.#openPlacement(ply >> 1, move) : this.#place(ply >> 1, move);
        if (below === OPEN) ply--;
        if (below === OPEN || !succeeds(ply, below)) continue;
        answer = REACHES;
      }
      // This ply is answered, and so is each one above it whose move that makes a success.
      for (;;) {
        if (ply & 1) this.#remember(ply >> 1, answer);
        if (ply === this.#root) return answer;
        if (!succeeds(++ply, answer)) break;
        answer = REACHES;
      }
    }
    this.#ply = ply;
    return OPEN;
  }

  #remember(empties: number, answer: Answer): void {
    const { lowKey, highKey } = this.#frames[empties]!;
    const entry = this.#table.entry(lowKey, highKey);
    this.#table.learn(entry, this.#targets[empties & 1]!, answer === REACHES);
  }

  #place(empties: number, square: number): Answer {
    const left = empties - 1;
    const frame = this.#frames[left]!;
    frame.follow(this.#frames[empties]!, this.#choices[2 * empties + 1]!.current, square);
    const target = this.#targets[left & 1]!;
    if (left <= ENDING_SQUARES) {
      const reached = this.#ending.reaches(frame, left, target);
      this.#nodes += this.#ending.nodes;
      return reached ? REACHES : FAILS;
    }
    frame.hash();
    const entry = this.#table.entry(frame.lowKey, frame.highKey);
    if (this.#table.low(entry) >= target) return REACHES;
    if (this.#table.high(entry) < target) return FAILS;
    return this.#openGift(left);
  }

  /** Lists the gifts to try, unless the answer is plain. Some piece cannot win at once. */
  #openGift(empties: number): Answer {
    const frame = this.#frames[empties]!;
    const choices = this.#choices[2 * empties + 1]!;
    const target = this.#targets[empties & 1]!;
    const attacking = target > 0;
    let gifts = frame.gifts();
    if (empties - 1 < target) return FAILS;
    if (!attacking && empties - 2 < 1 - target) return settle(choices, lowestBit(gifts));
    frame.survey();
    const onlyAtOnce = attacking && empties - 3 < target;
    choices.count = 0;
    for (; gifts; gifts &= gifts - 1) {
      const piece = lowestBit(gifts);
      const freedom = frame.freedom(piece);
      if (freedom === 0) return settle(choices, piece);
      if (!onlyAtOnce) choices.add(piece, -freedom);
    }
    return choices.count > 0 ? OPEN : FAILS;
  }

  /** Lists the squares to try for a piece that cannot win at once, unless the answer is plain. */
  #openPlacement(empties: number, piece: number): Answer {
    const frame = this.#frames[empties]!;
    const choices = this.#choices[2 * empties]!;
    const target = this.#targets[~empties & 1]!;
    const attacking = target > 0;
    if (attacking && empties - 2 < target) return FAILS;
    const under = frame.liveUnder(piece);
    const without = frame.liveWithout(piece);
    choices.count = 0;
    for (let squares = frame.squares; squares; squares &= squares - 1) {
      const square = lowestBit(squares);
      const quiet = frame.quietAfter(piece, square);
      if (quiet === 0) continue;
      const lines = this.#through[square]!;
      const live = (under & lines) | (without & ~lines);
      if (!attacking && (live === 0 || empties - 3 < 1 - target)) return settle(choices, square);
      if (live === 0) continue;
      const ripening = live & (frame.withinTwo | (frame.withinThree & lines));
      choices.add(square, countBits(attacking ? live : ripening) - 2 * countBits(quiet));
    }
    return choices.count > 0 ? OPEN : FAILS;
  }
}

/** Ends a ply with a move that needs no search. */
function settle(choices: Choices, move: number): Answer {
  choices.current = move;
  return REACHES;
}

/** A placement succeeds if the same seat's gift does; a gift, if the other seat's placement fails. */
const succeeds = (ply: number, below: Answer): boolean => below !== (ply & 1);
