import type { Position } from '@inarow/engine';
import type { Analysis, RatedMove } from '../../analysis.js';
import { DECISIVE, SUSPICIOUS_LOSS, type Comparer, type Comparison } from './comparer.js';
import { chancesIn } from './graph.js';
import type { Study } from './study.js';

const ratingOf = ({ moves }: Analysis, move: string): RatedMove =>
  moves.find((rated) => rated.move === move)!;

/** A comparison, and the analyses of the positions before and after the move that it came from. */
interface Remembered {
  readonly before: Analysis;
  readonly after: Analysis;
  readonly comparison: Comparison;
}

const MOST_OTHERS = 3;

/**
 * Compares moves among more than two seats. A search tells only the chance of the seat to move, so
 * every move is rated from the position before it.
 */
export class MultiSeatComparer implements Comparer {
  readonly #study: Study;
  readonly #positions: readonly Position[];
  /** By move, a second and independent search. */
  readonly #seconds = new Map<number, Analysis>();
  /** By move, the positions after the other moves that have had a search of their own. */
  readonly #others = new Map<number, Position[]>();
  /** A comparison looks at every legal move, so it is made again only after a new search. */
  readonly #remembered = new Map<number, Remembered>();

  constructor(study: Study, positions: readonly Position[]) {
    this.#study = study;
    this.#positions = positions;
  }

  compare(): Comparison[] {
    return this.#positions.slice(1).map((next, index) => {
      const [before, after] = [this.#study.of(next.previous!), this.#study.of(next)];
      const known = this.#remembered.get(index);
      if (known?.before === before && known.after === after) return known.comparison;
      const comparison = this.#compare(index);
      this.#remembered.set(index, { before, after, comparison });
      return comparison;
    });
  }

  conclude(): Comparison[] {
    return this.compare().map((comparison, index) => {
      const { isInDoubt, best, played } = comparison;
      const isNoise = !best.value && !played.value && !this.#isDecided(this.#positions[index + 1]!);
      return isInDoubt && isNoise ? { ...comparison, loss: SUSPICIOUS_LOSS } : comparison;
    });
  }

  async check(index: number, effort: number): Promise<void> {
    const [position, next] = [this.#positions[index]!, this.#positions[index + 1]!];
    const second = await this.#study.search(position, effort);
    this.#seconds.set(index, second);
    this.#remembered.delete(index);
    if (!this.#isDecided(next)) return;
    // The position after the move showed it to be bad, so the positions after its rivals are
    // searched too.
    const others: Position[] = [];
    this.#others.set(index, others);
    for (const { move } of second.moves
      .filter((rated) => rated.move !== next.lastMove)
      .slice(0, MOST_OTHERS)) {
      others.push(position.play(move));
      await this.#study.deepen(others.at(-1)!, effort / MOST_OTHERS);
      if (!this.#isDecided(others.at(-1)!)) return;
    }
  }

  chances(comparisons: readonly Comparison[]): number[][] {
    return this.#positions.map((position, index) => {
      const [before, after] = [comparisons[index - 1]?.played, comparisons[index]];
      const top = after && (after.loss > 0 ? after.best : after.played);
      const best = top
        ? { ...top, chance: after.played.chance + after.loss }
        : this.#study.of(position).moves[0];
      return chancesIn(position, best, before);
    });
  }

  /** Whether the seat that moves after a move is all but sure to win. */
  #isDecided(next: Position): boolean {
    const [reply] = this.#study.of(next).moves;
    return reply !== undefined && reply.chance >= DECISIVE && next.turn !== next.previous!.turn;
  }

  /** A move's rating, with what the search of the position after it adds. */
  #rate(analysis: Analysis, next: Position): RatedMove {
    const rated = ratingOf(analysis, next.lastMove!);
    const [reply] = this.#study.of(next).moves;
    const isDecided = this.#isDecided(next);
    if (rated.value || !reply || (rated.line.length > 1 && !isDecided)) return rated;
    const chance = isDecided ? Math.min(rated.chance, 1 - reply.chance) : rated.chance;
    return { ...rated, chance, line: [rated.move, ...reply.line] };
  }

  #compare(index: number): Comparison {
    const next = this.#positions[index + 1]!;
    const first = this.#study.of(this.#positions[index]!);
    const second = this.#seconds.get(index);
    const latest = second ?? first;
    const played = this.#rate(latest, next);
    const playedAtFirst = this.#rate(first, next).chance;
    const others =
      this.#others.get(index)?.map((other) => this.#rate(latest, other)) ??
      latest.moves.filter(({ move }) => move !== played.move);
    const firstChances = new Map(first.moves.map(({ move, chance }) => [move, chance]));
    // The highest of many noisy ratings is too high, so a lead that the first search missed is
    // halved.
    const leadOf = (other: RatedMove): number => {
      const lead = other.chance - played.chance;
      const earlier = firstChances.get(other.move)! - playedAtFirst;
      return other.value || played.value ? lead : Math.min(lead, Math.max(earlier, lead / 2));
    };
    const isTop = played.move === latest.best && others.every((other) => leadOf(other) <= 0);
    const best =
      isTop || others.length === 0
        ? played
        : others.reduce((a, b) => (leadOf(b) > leadOf(a) ? b : a));
    const loss = Math.max(0, leadOf(best));
    const isProven = played.value !== null && best.value !== null;
    return { played, best, loss, isInDoubt: !second && !isProven && loss >= SUSPICIOUS_LOSS };
  }
}
