/** The pattern boards of the rules that change how a threat can be met. */
import { foulAt, stonesInReach, FEWEST_FOR_A_FOUL } from '@inarow/engine/internal';
import { ALLOWED, FORBIDDEN, foulsByPattern } from '../evaluation/fouls.js';
import { MAKES_FIVE, shapeIn } from '../evaluation/patterns.js';
import { FIVE } from '../evaluation/shapes.js';
import { firstBlock, NO_BLOCKS, withBlock } from './blocks.js';
import { BLACK_SEAT, WHITE_SEAT, type Layout } from './layout.js';
import { PatternBoard } from './pattern-board.js';

/** Black's move, White's fork and Black's next move may each use up a point. */
const POINTS_TO_OUTLAST_A_FORK = 3;

class RenjuBoard extends PatternBoard {
  /** The stones, as the engine counts them. */
  readonly #sides = new Uint8Array(this.layout.area);
  readonly #fouls = foulsByPattern();

  override play(square: number): void {
    this.#sides[square] = this.turn + 1;
    super.play(square);
  }

  override undo(): number {
    const square = super.undo();
    this.#sides[square] = 0;
    return square;
  }

  override allows(square: number): boolean {
    if (this.turn === WHITE_SEAT) return true;
    const verdict = this.#fouls[this.patternOf(square, BLACK_SEAT)];
    if (verdict === ALLOWED || verdict === FORBIDDEN) return verdict === ALLOWED;
    return foulAt(this.layout, this.#sides, square) === null;
  }

  override canMove(): boolean {
    return this.#sides.some((side, square) => side === 0 && this.allows(square));
  }

  override mayTrap(): boolean {
    return this.turn === WHITE_SEAT;
  }

  override blocks(): number {
    const blocks = super.blocks();
    return blocks !== NO_BLOCKS && this.allows(firstBlock(blocks)) ? blocks : NO_BLOCKS;
  }

  /**
   * A fork of White's only draws if it leaves Black no legal point. Where that could happen, it is
   * not counted as a fork, so that the searches play it out.
   */
  override forks(seat: number): number {
    const forks = super.forks(seat);
    return forks === 0 || seat === BLACK_SEAT || this.#blackHasRoom() ? forks : 0;
  }

  /** Whether enough points would stay legal, wherever Black put one more stone. */
  #blackHasRoom(): boolean {
    const sides = this.#sides;
    for (let square = 0, points = 0; square < sides.length; square++) {
      if (sides[square] !== 0) continue;
      const isSafe = stonesInReach(this.layout, sides, square) + 1 < FEWEST_FOR_A_FOUL;
      if (isSafe && ++points === POINTS_TO_OUTLAST_A_FORK) return true;
    }
    return false;
  }
}

/** A line of five fails between two enemy stones, so it can also be stopped from beyond its end. */
class CaroBoard extends PatternBoard {
  override blocks(): number {
    const other = this.turn ^ 1;
    const five = this.find(MAKES_FIVE, other);
    let blocks = NO_BLOCKS;
    for (let direction = 0; direction < 4; direction++) {
      if (shapeIn(this.patternOf(five, other), direction) !== FIVE) continue;
      for (let near = this.emptyNear(five, direction); near !== 0; near &= near - 1) {
        const square = this.squareAt(five, direction, 31 - Math.clz32(near & -near));
        if (square === five || !this.weakens(square, five, direction)) continue;
        if (this.#stopsAll(square)) blocks = withBlock(blocks, square);
      }
    }
    return this.fives(other) === 1 || this.#stopsAll(five) ? withBlock(blocks, five) : blocks;
  }

  override weakens(square: number, fork: number, direction: number): boolean {
    const shape = shapeIn(this.patternOf(fork, this.turn ^ 1), direction);
    return this.shapeAfter(square, fork, direction) !== shape;
  }

  #stopsAll(square: number): boolean {
    this.play(square);
    const fives = this.fives(this.turn);
    this.undo();
    return fives === 0;
  }
}

const BOARDS = {
  freestyle: PatternBoard,
  standard: PatternBoard,
  renju: RenjuBoard,
  caro: CaroBoard,
};

export function patternBoardOf(layout: Layout, played: readonly number[]): PatternBoard {
  const board = new BOARDS[layout.rule](layout);
  for (const square of played) board.play(square);
  return board;
}
