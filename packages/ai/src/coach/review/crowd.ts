import type { Position } from '@inarow/engine';
import type { Analysis, RatedMove } from '../../analysis.js';
import { SUSPICIOUS_LOSS, type Comparer, type Comparison } from './comparer.js';
import { chancesIn } from './graph.js';
import type { Study } from './study.js';

const ratingOf = ({ moves }: Analysis, move: string): RatedMove =>
  moves.find((rated) => rated.move === move)!;

/**
 * Compares moves among more than two seats. A search tells only the chance of the seat to move, so
 * every move is rated from the position before it.
 */
export class Crowd implements Comparer {
  readonly #study: Study;
  readonly #positions: readonly Position[];
  /** By move, a second and independent search. */
  readonly #seconds = new Map<number, Analysis>();

  constructor(study: Study, positions: readonly Position[]) {
    this.#study = study;
    this.#positions = positions;
  }

  compare(): Comparison[] {
    return this.#positions.slice(1).map((next, index) => this.#compare(index, next.lastMove!));
  }

  async check(index: number, effort: number): Promise<void> {
    this.#seconds.set(index, await this.#study.search(this.#positions[index]!, effort));
  }

  chances(comparisons: readonly Comparison[]): number[][] {
    return this.#positions.map((position, index) => {
      const [before, after] = [comparisons[index - 1]?.played, comparisons[index]];
      const best = after
        ? { ...after.best, chance: after.played.chance + after.loss }
        : this.#study.of(position).moves[0];
      return chancesIn(position, best, before);
    });
  }

  #compare(index: number, move: string): Comparison {
    const first = this.#study.of(this.#positions[index]!);
    const second = this.#seconds.get(index);
    const latest = second ?? first;
    const played = ratingOf(latest, move);
    // The best of many rough ratings is flattered, so a lead that the first search missed counts half.
    const leadOf = (other: RatedMove): number => {
      const lead = other.chance - played.chance;
      const earlier = ratingOf(first, other.move).chance - ratingOf(first, move).chance;
      return other.value || played.value ? lead : Math.min(lead, Math.max(earlier, lead / 2));
    };
    const best = latest.moves.reduce((a, b) => (leadOf(b) > leadOf(a) ? b : a));
    const loss = Math.max(0, leadOf(best));
    const isProven = played.value !== null && best.value !== null;
    return { played, best, loss, isInDoubt: !second && !isProven && loss >= SUSPICIOUS_LOSS };
  }
}
