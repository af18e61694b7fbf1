import type { Seat } from '@inarow/engine';

/** Remembers which moves have refuted others, so that a search can try them first. */
export class MoveOrder {
  /** The last refutation at each distance from the root. */
  readonly #killers: number[] = [];
  /** For each seat, how much searching each move has saved. */
  readonly #history: Map<number, number>[];

  constructor(seats: number) {
    this.#history = Array.from({ length: seats + 1 }, () => new Map());
  }

  reward(move: number, seat: Seat, ply: number, turnsLeft: number): void {
    const history = this.#history[seat]!;
    history.set(move, (history.get(move) ?? 0) + turnsLeft * turnsLeft);
    this.#killers[ply] = move;
  }

  /** Sorts in place. Moves with no record stay unsorted, which keeps wide boards cheap. */
  sort(moves: number[], seat: Seat, ply: number): number[] {
    const history = this.#history[seat]!;
    const killer = this.#killers[ply];
    const merits: number[] = [];
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index]!;
      const merit = move === killer ? Infinity : history.get(move);
      if (merit === undefined) continue;
      let place = merits.length;
      moves[index] = moves[place]!;
      for (; place > 0 && merits[place - 1]! < merit; place--) {
        merits[place] = merits[place - 1]!;
        moves[place] = moves[place - 1]!;
      }
      merits[place] = merit;
      moves[place] = move;
    }
    return moves;
  }
}
