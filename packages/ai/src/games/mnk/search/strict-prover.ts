import { OFF_BOARD } from '@inarow/engine/internal';
import { BLACK_SEAT, EMPTY } from '../boards/layout.js';
import { holderOf, marksOf } from '../boards/run-board.js';
import { FAILS, meritOfRun, OPEN, Prover, WINS } from './prover.js';

const NO_RUN = -1;

/**
 * The prover for two seats under standard, renju and caro. There a mark can harm its owner, so
 * waiting moves are tried too. In renju a distant stone can change what is forbidden, so all are.
 */
export class StrictProver extends Prover {
  readonly #merits = new Int32Array(this.board.layout.area);
  readonly #isRenju = this.board.layout.rule === 'renju';
  /** A run on which the seat that waits is about to win. */
  #threat = NO_RUN;
  /** The fewest marks that the attacker lacks on any run. */
  #least = 0;

  protected judge(turns: number): number {
    const { board, runs, attacker } = this;
    const { tallies, turn } = board;
    const { k } = board.layout;
    let potential = 0;
    this.#threat = NO_RUN;
    this.#least = Infinity;
    for (let index = 0; index < runs.length; index++) {
      const run = runs[index]!;
      const tally = tallies[run]!;
      const seat = tally === 0 ? attacker : holderOf(tally);
      const lacking = k - (tally === 0 ? 0 : marksOf(tally));
      if (lacking > (seat === attacker ? turns : 1) || board.lacking(run, seat) > lacking) continue;
      if (lacking === 1 && seat === turn) return seat === attacker ? WINS : FAILS;
      if (lacking === 1) this.#threat = run;
      if (seat !== attacker) continue;
      potential += this.potentials[k - lacking]!;
      this.#least = Math.min(this.#least, lacking);
    }
    if (potential === 0) return FAILS;
    // Black may not be allowed to take the heaviest square, and draws if it can take none.
    if (!this.#isRenju || attacker === BLACK_SEAT)
      return this.isTooLittle(potential) ? FAILS : OPEN;
    return board.cells.some((_, square) => board.allows(square)) ? OPEN : FAILS;
  }

  protected listMoves(turns: number): boolean {
    const { board, moves } = this;
    const merits = this.#merits.fill(0);
    const attacking = board.turn === this.attacker;
    const mustAdvance = attacking && this.#least === turns;
    if (this.#threat !== NO_RUN) this.#weigh(this.#threat, 1, board.layout.rule === 'caro');
    else {
      for (const run of this.runs) {
        const attack = board.lacking(run, this.attacker);
        if (attack <= turns) this.#weigh(run, attack, !mustAdvance);
        const defence = mustAdvance ? Infinity : board.lacking(run, this.attacker ^ 1);
        if (defence <= (attacking ? turns - 1 : turns)) this.#weigh(run, defence, true);
      }
    }
    const mayWait = this.#threat === NO_RUN && !mustAdvance;
    let waits = !mayWait ? 0 : this.#isRenju ? Infinity : 1;
    for (let square = 0; square < merits.length; square++) {
      if (board.cells[square] !== EMPTY) continue;
      if (merits[square]! > 0 || waits-- > 0) moves.push(square, merits[square]!);
    }
    return this.#isRenju;
  }

  protected skips(at: number): boolean {
    return !this.board.allows(this.moves.square(at));
  }

  /** Marks a run's squares as moves that matter, and perhaps those just beyond it. */
  #weigh(run: number, lacking: number, withEnds: boolean): void {
    const { squares, before, after } = this.board.layout.runs[run]!;
    const merit = 2 * meritOfRun(lacking);
    for (const square of squares) this.#merits[square]! += merit;
    if (withEnds && before !== OFF_BOARD) this.#merits[before]! |= 1;
    if (withEnds && after !== OFF_BOARD) this.#merits[after]! |= 1;
  }
}
