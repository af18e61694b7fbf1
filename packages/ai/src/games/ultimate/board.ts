import { BONUSES, Network } from './network.js';
import { ALL, ANY_BOARD, countOf, emptyIn, hasLine, lowestOf } from './patterns.js';
import { marked, PATTERNS, STANDING_BITS, standingIn } from './patterns.js';
import { winningIn, WITHIN_REACH } from './patterns.js';
import { LARGEST_ESTIMATE, LOGIT, LONGEST_GAME, WIN } from './scores.js';
import { CASES, decidingFor, exitCase, freeMoveCase, prospectCase } from './situation.js';
import { raceCase, stageOf, stakeCase } from './situation.js';

/** One of the four sets of rules. */
export interface Variant {
  readonly wonBoardsClose: boolean;
  readonly mostBoardsWin: boolean;
}

/** The forced board of a free move. */
export const FREE = 9;
export const CENTRE = 4;
/** Every move is below this. */
export const MOVE_CODES = 9 << 4;

export const moveOf = (board: number, square: number): number => (board << 4) | square;
export const boardOf = (move: number): number => move >> 4;
export const squareOf = (move: number): number => move & 15;

/** What a position holds besides its patterns. */
class Frame {
  /** The standings of the side to move, and of the other. */
  mover = 0;
  waiter = 0;
  /** The boards that take no more moves. */
  shut = 0;
  forced = FREE;
  /** The board last played in, and its pattern before that. */
  changed = 0;
  replaced = 0;
}

function scramble(value: number, multiplier: number): number {
  const once = Math.imul(value + 1, multiplier);
  const twice = Math.imul(once ^ (once >>> 15), 0x2c1b_3c6d);
  return twice ^ (twice >>> 13);
}
const lowKey = (board: number, pattern: number): number =>
  scramble(board * PATTERNS + pattern, 0x6b43_a9b5);
const highKey = (board: number, pattern: number): number =>
  scramble(board * PATTERNS + pattern, 0x5bd1_e995);

const updated = (standing: number, board: number, pattern: number, side: number): number =>
  (standing & ~(STANDING_BITS << board)) | (standingIn(pattern, side) << board);

/** A position that a search can play on and take back, which keeps its evaluation up to date. */
export class Board {
  /** 0 when seat 1 is to move. */
  side = 0;
  /** Moves played since `reset`. */
  ply = 0;
  #opening = 0;
  readonly patterns = new Uint16Array(9);
  readonly #frames = Array.from({ length: LONGEST_GAME + 1 }, () => new Frame());
  /** The two halves of each ply's hash of its patterns. */
  readonly #keys = new Int32Array(2 * (LONGEST_GAME + 1));
  readonly #network: Network;
  readonly #bonuses: Int32Array;
  readonly #leftOpen: number;
  readonly #mostBoardsWin: boolean;

  constructor(variant: Variant, weights: Float32Array) {
    this.#network = new Network(weights, this.patterns);
    this.#bonuses = Int32Array.from(weights.subarray(BONUSES, BONUSES + CASES), (bonus) =>
      Math.round(bonus * LOGIT),
    );
    this.#leftOpen = variant.wonBoardsClose ? 0 : ALL;
    this.#mostBoardsWin = variant.mostBoardsWin;
    this.reset([]);
  }

  /** Makes the position after these moves the root. */
  reset(moves: readonly number[]): void {
    this.patterns.fill(0);
    this.side = this.ply = 0;
    const root = this.#frames[0]!;
    root.mover = root.waiter = ALL << WITHIN_REACH;
    root.shut = 0;
    root.forced = FREE;
    this.#keys.fill(0, 0, 2);
    this.#network.reset();
    for (const move of moves) this.play(move);
    Object.assign(root, this.#frames[this.ply]);
    this.#keys.copyWithin(0, 2 * this.ply, 2 * this.ply + 2);
    this.#network.reset();
    this.ply = 0;
    this.#opening = moves.length;
  }

  /** Moves played since the empty board. */
  get played(): number {
    return this.#opening + this.ply;
  }

  get forced(): number {
    return this.#frames[this.ply]!.forced;
  }

  /** The boards that the next move may go in. */
  get playable(): number {
    const { forced, shut } = this.#frames[this.ply]!;
    return forced === FREE ? ALL ^ shut : 1 << forced;
  }

  get lowKey(): number {
    return this.#keys[2 * this.ply]! ^ lowKey(9 + this.side, this.forced);
  }

  get highKey(): number {
    return this.#keys[2 * this.ply + 1]! ^ highKey(9 + this.side, this.forced);
  }

  isOver(): boolean {
    const { waiter, shut } = this.#frames[this.ply]!;
    return shut === ALL || hasLine(waiter & ALL);
  }

  /** No game from here lasts more moves than this. */
  movesLeft(): number {
    return this.patterns.reduce((total, pattern) => total + countOf(emptyIn(pattern)), 0);
  }

  /** Writes the legal moves into a list from `start` on, and gives where they end. */
  listMoves(list: Int32Array, start: number): number {
    let end = start;
    for (let boards = this.playable; boards !== 0; boards &= boards - 1) {
      const board = lowestOf(boards);
      for (let empty = emptyIn(this.patterns[board]!); empty !== 0; empty &= empty - 1) {
        list[end++] = moveOf(board, lowestOf(empty));
      }
    }
    return end;
  }

  legalMoves(): number[] {
    const list = new Int32Array(LONGEST_GAME);
    return [...list.subarray(0, this.listMoves(list, 0))];
  }

  /**
   * The mover's score after a move, without playing it. It is final if the move ends the game,
   * lets the opponent make three boards in a line, or leaves nobody able to win.
   */
  preview(move: number): number {
    const { side, ply, patterns } = this;
    const now = this.#frames[ply]!;
    const board = boardOf(move);
    const square = squareOf(move);
    const before = patterns[board]!;
    const after = marked(before, side, square, this.#leftOpen);
    const own = updated(now.mover, board, after, side);
    if (hasLine(own & ALL)) return WIN - ply - 1;

    const other = updated(now.waiter, board, after, side ^ 1);
    const shut = emptyIn(after) === 0 ? now.shut | (1 << board) : now.shut;
    if (shut === ALL) {
      const lead = this.#mostBoardsWin ? countOf(own & ALL) - countOf(other & ALL) : 0;
      return Math.sign(lead) * (WIN - ply - 1);
    }
    const free = (shut & (1 << square)) !== 0;
    if (decidingFor(other) & (free ? ALL : 1 << square)) return ply + 2 - WIN;

    const highest = this.#canWin(own, other) ? LARGEST_ESTIMATE : -1;
    const lowest = this.#canWin(other, own) ? -LARGEST_ESTIMATE : 1;
    if (highest < lowest) return 0;

    const sentTo = free ? ANY_BOARD : square === board ? after : patterns[square]!;
    const forced = free ? CENTRE : square;
    const lead = this.#network.leadAfter(ply, board, after, side ^ 1, forced, sentTo);
    const score = (side === 0 ? lead : 0 - lead) - this.#bonus(other, own, shut, square, sentTo);
    return Math.max(lowest, Math.min(highest, score | 1));
  }

  /** What the whole position is worth to the side that moves next, in `forced` unless it is shut. */
  #bonus(mover: number, waiter: number, shut: number, forced: number, pattern: number): number {
    const bonuses = this.#bonuses;
    const free = pattern === ANY_BOARD;
    const stage = stageOf(mover, waiter, shut);
    const always =
      bonuses[prospectCase(mover, 0, stage)]! +
      bonuses[prospectCase(waiter, 1, stage)]! +
      bonuses[raceCase(mover, waiter, stage, free ? ALL : 1 << forced)]!;
    if (free) return always + bonuses[freeMoveCase(mover, waiter)]!;
    const exits = exitCase(waiter, shut, emptyIn(pattern), winningIn(pattern, this.side ^ 1));
    return always + bonuses[exits]! + bonuses[stakeCase(mover, waiter, forced)]!;
  }

  #canWin(own: number, other: number): boolean {
    const boards = own >> WITHIN_REACH;
    return hasLine(boards) || (this.#mostBoardsWin && countOf(boards) > countOf(other & ALL));
  }

  play(move: number): void {
    const { side, ply } = this;
    const now = this.#frames[ply]!;
    const next = this.#frames[ply + 1]!;
    const board = boardOf(move);
    const square = squareOf(move);
    const before = this.patterns[board]!;
    const after = marked(before, side, square, this.#leftOpen);
    next.mover = updated(now.waiter, board, after, side ^ 1);
    next.waiter = updated(now.mover, board, after, side);
    next.shut = emptyIn(after) === 0 ? now.shut | (1 << board) : now.shut;
    next.forced = next.shut & (1 << square) ? FREE : square;
    next.changed = board;
    next.replaced = before;

    const keys = this.#keys;
    keys[2 * ply + 2] = keys[2 * ply]! ^ lowKey(board, before) ^ lowKey(board, after);
    keys[2 * ply + 3] = keys[2 * ply + 1]! ^ highKey(board, before) ^ highKey(board, after);
    this.patterns[board] = after;
    this.#network.advance(ply, board, before);
    this.side = side ^ 1;
    this.ply = ply + 1;
  }

  undo(): void {
    const { changed, replaced } = this.#frames[this.ply--]!;
    this.patterns[changed] = replaced;
    this.#network.retreat(changed);
    this.side ^= 1;
  }
}
