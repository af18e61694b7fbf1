import { countBits } from '../../search/count-bits.js';
import type { Core } from './core.js';
import { moveOf } from './notation.js';

const PLACES = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** The core's position, which a search can play on and take back. */
export class Board {
  readonly #core: Core;

  constructor(core: Core) {
    this.#core = core;
  }

  /** Makes the position after these moves the root. */
  reset(moves: readonly number[]): void {
    this.#core.clearBoard();
    for (const move of moves) this.play(move);
    this.#core.takeRoot();
  }

  /** 0 when seat 1 is to move. */
  get side(): number {
    return this.#core.side.value;
  }

  /** Moves played since `reset`. */
  get ply(): number {
    return this.#core.ply.value;
  }

  isOver(): boolean {
    return this.#core.isOver() !== 0;
  }

  /** No game from here lasts more moves than this. */
  movesLeft(): number {
    return PLACES.reduce((total, board) => total + countBits(this.#emptyIn(board)), 0);
  }

  legalMoves(): number[] {
    const moves: number[] = [];
    const playable = this.#core.playable();
    for (const board of PLACES) {
      const empty = (playable >> board) & 1 ? this.#emptyIn(board) : 0;
      for (const square of PLACES) if ((empty >> square) & 1) moves.push(moveOf(board, square));
    }
    return moves;
  }

  /** The mover's score after a move, without playing it. */
  preview(move: number): number {
    return this.#core.preview(move);
  }

  play(move: number): void {
    this.#core.play(move);
  }

  undo(): void {
    this.#core.undo();
  }

  #emptyIn(board: number): number {
    return this.#core.emptyIn(this.#core.patternOf(board));
  }
}
