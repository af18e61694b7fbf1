import type { Position, Seat, UltimateDetails } from '@inarow/engine';
import { countBits } from '../../search/count-bits.js';
import { FREE } from './codes.js';
import type { Core } from './core.js';
import { moveOf, placeOf } from './notation.js';

const PLACES = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** The core's position, which a search can play on and take back. */
export class Board {
  readonly #core: Core;

  constructor(core: Core) {
    this.#core = core;
  }

  /** Makes a position of a game that goes on the root. */
  reset(position: Position): void {
    const core = this.#core;
    const { forcedBoard, owners } = position.details as UltimateDetails;
    const rows = position.board;
    const marksOf = (seat: Seat, board: number): number =>
      PLACES.reduce((set, square) => {
        const { row, column } = placeOf(moveOf(board, square));
        return rows[row]![column] === seat ? set | (1 << square) : set;
      }, 0);
    core.clearBoard();
    core.setTurn(position.turn! - 1, forcedBoard ?? FREE);
    owners.forEach((owner, board) => {
      core.setBoard(board, marksOf(1, board), marksOf(2, board), (owner ?? 0) - 1);
    });
    core.takeRoot();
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
