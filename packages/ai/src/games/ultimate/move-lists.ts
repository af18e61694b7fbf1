/** The moves of each ply of a search, rated and put in order by what the search has seen so far. */
import { MOVE_CODES, type Board } from './board.js';
import { INFINITE, LONGEST_GAME } from './scores.js';

const MOST_CREDIT = 1024;
/** What the most credit adds to a move's rating. */
const CREDIT_WORTH = 75;
/** A search deeper than this says no more about a move. */
const TELLING_DEPTH = 8;
const LONGEST_CLOCK = 0x3fff_ffff;

export class MoveLists {
  /** The moves rated so far. */
  rated = 0;
  readonly #board: Board;
  /** Each ply's moves, later as `promise << 8 | move`. */
  readonly #items = new Int32Array((LONGEST_GAME + 1) * LONGEST_GAME);
  readonly #ratings = new Int16Array((LONGEST_GAME + 1) * MOVE_CODES);
  // For each side's moves: how they have fared when searched, and when one last refuted a leaf.
  readonly #credit = new Int32Array(2 * MOVE_CODES);
  readonly #lastRefuted = new Int32Array(2 * MOVE_CODES);
  #clock = 0;

  constructor(board: Board) {
    this.#board = board;
  }

  clear(): void {
    this.#credit.fill(0);
    this.#lastRefuted.fill(0);
    this.#clock = 0;
  }

  /** Lists every move but one, the most promising first, and gives their number. */
  list(except: number): number {
    const board = this.#board;
    const items = this.#items;
    const start = board.ply * LONGEST_GAME;
    const listed = board.listMoves(items, start);
    let end = start;
    for (let at = start; at < listed; at++) {
      const move = items[at]!;
      if (move === except) continue;
      const rating = (this.#ratings[board.ply * MOVE_CODES + move] = board.preview(move));
      const credit = this.#credit[board.side * MOVE_CODES + move]!;
      const item = ((rating + ((credit * CREDIT_WORTH) >> 10)) << 8) | move;
      let to = end++;
      for (; to > start && items[to - 1]! < item; to--) items[to] = items[to - 1]!;
      items[to] = item;
    }
    this.rated += end - start;
    return end - start;
  }

  moveAt(index: number): number {
    return this.#items[this.#board.ply * LONGEST_GAME + index]! & 255;
  }

  /** A listed move's rating with its credit. */
  promiseAt(index: number): number {
    return this.#items[this.#board.ply * LONGEST_GAME + index]! >> 8;
  }

  ratingOf(move: number): number {
    return this.#ratings[this.#board.ply * MOVE_CODES + move]!;
  }

  /** Takes note of whether a move beat alpha. Fewer do, so those count double. */
  remember(move: number, good: boolean, depth: number): void {
    const at = this.#board.side * MOVE_CODES + move;
    const credit = this.#credit[at]!;
    const pull = good ? 2 * (MOST_CREDIT - credit) : -MOST_CREDIT - credit;
    this.#credit[at] = credit + ((pull * Math.min(depth, TELLING_DEPTH)) >> 6);
  }

  /** The search one move deep. It begins with the move that reached beta last. */
  bestRating(beta: number): number {
    const board = this.#board;
    const moves = this.#items;
    const start = board.ply * LONGEST_GAME;
    const end = board.listMoves(moves, start);
    const times = this.#lastRefuted;
    const own = board.side * MOVE_CODES;
    let latest = start;
    for (let at = start + 1; at < end; at++) {
      if (times[own + moves[at]!]! > times[own + moves[latest]!]!) latest = at;
    }
    const likeliest = moves[latest]!;
    moves[latest] = moves[start]!;
    moves[start] = likeliest;
    let best = -INFINITE;
    for (let at = start; at < end; at++) {
      this.rated++;
      best = Math.max(best, board.preview(moves[at]!));
      if (best < beta) continue;
      times[own + moves[at]!] = this.#clock = (this.#clock + 1) & LONGEST_CLOCK;
      break;
    }
    return best;
  }
}
