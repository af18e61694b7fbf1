import type { Position } from '@inarow/engine';
import { isChoice, openingStepOf } from '@inarow/engine/internal';
import type { RatedMove, Verdict } from '../../analysis.js';
import {
  DECISIVE,
  INACCURACY,
  SUSPICIOUS_LOSS,
  type Comparer,
  type Comparison,
} from './comparer.js';
import { chancesIn, rounded } from './graph.js';
import type { Study } from './study.js';

/** What a position is worth to the seat to move, and the expected play from it. */
type Worth = Omit<RatedMove, 'move'>;

/** How far a move has been checked. */
interface Checks {
  count: number;
  /** The size of each of its searches. Equal sizes make the comparison fair. */
  readonly effort: number;
  /** The positions after the other moves that have had a search of their own. */
  readonly others: Position[];
}

/** One for the move that was played, and the rest for other moves. */
const MOST_CHECKS = 4;
/** The further moves that are tried where all so far are proven lost, but the position is not. */
const MOST_RESCUES = 4;
/** Most losses are proven with this share of a search, which saves the rest of it. */
const FIRST_TRY = 0.15;

function verdictBefore(next: Position, { value, winIn, lossIn }: Verdict): Verdict {
  if (next.turn === next.previous!.turn) return { value, winIn, lossIn };
  if (value === 'win') return { value: 'loss', lossIn: winIn };
  if (value !== 'loss') return { value };
  return { value: 'win', winIn: lossIn === undefined ? undefined : lossIn + 1 };
}

function rateEnd(end: Position): RatedMove {
  const [move, { winner }] = [end.lastMove!, end.outcome!];
  if (winner === null) return { move, line: [move], chance: 0.5, value: 'draw' };
  return winner === end.previous!.turn
    ? { move, line: [move], chance: 1, value: 'win', winIn: 1 }
    : { move, line: [move], chance: 0, value: 'loss' };
}

/** Whether the last move was a stone of a swap opening that its seat can level with another. */
const isUnfinished = (next: Position): boolean =>
  openingStepOf(next) !== null && !isChoice(next.lastMove!) && next.turn === next.previous!.turn;

/** A move is worth what the position after it is. */
function rateBy(next: Position, worth: Worth): RatedMove {
  const move = next.lastMove!;
  const chance = next.turn === next.previous!.turn ? worth.chance : 1 - worth.chance;
  return { move, line: [move, ...worth.line], chance, ...verdictBefore(next, worth) };
}

/**
 * Compares moves between two seats. Each position is searched for its best move only, which goes far
 * deeper than rating them all. Values are propagated back from the end of the game, so the graph
 * falls by at least what a move is said to lose.
 */
export class TwoSeatComparer implements Comparer {
  readonly #study: Study;
  readonly #positions: readonly Position[];
  readonly #checks = new Map<number, Checks>();
  /** The positions after the recommended moves that have had their last search. */
  readonly #verified = new Set<Position>();
  /** By move, how many further moves were tried. */
  readonly #rescues = new Map<number, number>();
  /**
   * By move, the size of the search that refuted its recommendation. A move that looked worse than
   * that one is recommended only once it has come through as much.
   */
  readonly #bars = new Map<number, number>();
  /** The comparisons that `unverified` went by, which searches on other threads cannot change. */
  #advice: readonly Comparison[] = [];

  constructor(study: Study, positions: readonly Position[]) {
    this.#study = study;
    this.#positions = positions;
  }

  compare(): Comparison[] {
    const comparisons: Comparison[] = [];
    for (let index = this.#positions.length - 2; index >= 0; index--) {
      const [next, later] = [this.#positions[index + 1]!, comparisons.at(-1)];
      const played = later ? rateBy(next, this.#worthBy(next, later)) : this.#rate(next);
      comparisons.push(this.#compare(index, played));
    }
    return comparisons.reverse();
  }

  /**
   * A move loses points only to a proof or to another move that was searched, so none is mere
   * noise. That every move tried is lost does not prove the same of the position.
   */
  conclude(): Comparison[] {
    return this.compare().map((comparison, index, all) => {
      const position = this.#positions[index]!;
      const isProven =
        this.#study.isSettled(position) ||
        position.legalMoves.length === 1 ||
        all[index - 1]?.played.value ===
          (position.previous?.turn === position.turn ? 'loss' : 'win');
      if (comparison.best.value !== 'loss' || isProven) return comparison;
      const { move, line, chance } = comparison.best;
      return { ...comparison, best: { move, line, chance, value: null } };
    });
  }

  async check(index: number, effort: number): Promise<void> {
    const study = this.#study;
    const [position, next] = [this.#positions[index]!, this.#positions[index + 1]!];
    const checks = this.#checksOf(index, effort / 3);
    if (checks.count++ > 0) await this.#tryAnother(index, checks.effort);
    else await study.deepen(next, study.of(position).value ? effort : checks.effort);
  }

  /**
   * The moves whose verdict would rest on a recommendation, or a loss, that is not made sure of. While
   * any of them is proven lost, it lists only those.
   */
  unverified(): number[] {
    this.#advice = this.compare();
    const open = this.#advice.flatMap(({ best, loss }, index) => {
      const position = this.#positions[index]!;
      if (this.#study.isSettled(position) || position.legalMoves.length === 1) return [];
      if (best.value === 'loss') return (this.#rescues.get(index) ?? 0) < MOST_RESCUES ? index : [];
      const instead = best.value || rounded(loss) < INACCURACY ? null : this.#instead(index);
      return instead && !this.#verified.has(instead) ? index : [];
    });
    const lost = open.filter((index) => this.#advice[index]!.played.value === 'loss');
    return lost.length > 0 ? lost : open;
  }

  /** Searches on for one of the `unverified` moves. A few calls settle any move. */
  async verify(index: number, offered: number): Promise<void> {
    const study = this.#study;
    const effort = this.#bars.get(index) ?? offered;
    const isLost = this.#advice[index]!.best.value === 'loss';
    const instead = isLost ? await this.#rescue(index, effort) : this.#instead(index);
    if (!instead) return;
    await study.deepen(instead, effort * FIRST_TRY);
    await study.deepen(instead, effort);
    this.#verified.add(instead);
    if (this.#rate(instead).value === 'loss') this.#bars.set(index, effort);
  }

  chances(comparisons: readonly Comparison[]): number[][] {
    return this.#positions.map((position, index) => {
      const comparison = comparisons[index];
      const worth = comparison ? this.#worthBy(position, comparison) : undefined;
      return chancesIn(position, worth ?? this.#study.of(position).moves[0]);
    });
  }

  #checksOf(index: number, effort: number): Checks {
    if (!this.#checks.has(index)) this.#checks.set(index, { count: 0, effort, others: [] });
    return this.#checks.get(index)!;
  }

  /** The position after the move that would be recommended. */
  #instead(index: number): Position | undefined {
    const { move } = this.#advice[index]!.best;
    return this.#checks.get(index)?.others.find(({ lastMove }) => lastMove === move);
  }

  /** The position after another move that may not be lost. */
  async #rescue(index: number, effort: number): Promise<Position | undefined> {
    this.#rescues.set(index, (this.#rescues.get(index) ?? 0) + 1);
    const waiting = this.#checks.get(index)?.others.find((other) => !this.#study.isSettled(other));
    return waiting ?? this.#tryAnother(index, effort * FIRST_TRY);
  }

  /** Gives the best move that has had no search of its own one, and answers with its position. */
  async #tryAnother(index: number, effort: number): Promise<Position | undefined> {
    const study = this.#study;
    const [position, next] = [this.#positions[index]!, this.#positions[index + 1]!];
    const { others } = this.#checksOf(index, effort);
    let { moves } = await study.deepen(position, effort);
    if (study.of(position).value) return undefined;
    const tried = [next, ...others].map(({ lastMove }) => lastMove);
    if (tried.includes(moves[0]!.move)) {
      ({ moves } = await study.search(position, effort, tried.length + 1));
    }
    const other = moves.find(({ move }) => !tried.includes(move));
    if (!other) return undefined;
    const instead = position.play(other.move);
    await study.deepen(instead, effort);
    others.push(instead);
    return instead;
  }

  /** A move, by the search of the position that it leads to. */
  #rate(next: Position): RatedMove {
    if (next.outcome) return rateEnd(next);
    const { moves, value, winIn, lossIn } = this.#study.of(next);
    return rateBy(next, { ...moves[0]!, value, winIn, lossIn });
  }

  #worthBy(position: Position, { best, played, loss }: Comparison): Worth {
    const { value, moves } = this.#study.of(position);
    if (value) return moves[0]!;
    if (position.legalMoves.length === 1) return played;
    // One move's proof is the position's only if it wins, and then there may be a faster win.
    if (best.value === 'win') return { value: 'win', chance: 1, line: best.line };
    const shown = played.chance + loss;
    const chance = shown >= DECISIVE || best.value ? shown : Math.min(shown, moves[0]!.chance);
    return { value: null, chance, line: best.line };
  }

  #compare(index: number, rated: RatedMove): Comparison {
    const position = this.#positions[index]!;
    const own = this.#study.of(position);
    const top = own.moves[0]!;
    const { count = 0, others = [] } = this.#checks.get(index) ?? {};
    const beside = (played: RatedMove, best: RatedMove, isInDoubt = false): Comparison => ({
      played,
      best,
      loss: Math.max(0, best.chance - played.chance),
      isInDoubt,
    });
    if (own.value) {
      if (top.move === rated.move) return beside(top, top);
      // Every move of a lost position loses, whether or not its own search got that far.
      const played = own.value === 'loss' ? { ...rated, value: own.value, chance: 0 } : rated;
      return beside(played, top, !played.value && count === 0);
    }
    if (rated.value === 'win' || position.legalMoves.length === 1) return beside(rated, rated);
    if (isUnfinished(this.#positions[index + 1]!)) {
      return beside(rated, { ...top, chance: rated.chance });
    }

    const counts = (other: Position): boolean =>
      !this.#bars.has(index) || this.#verified.has(other) || this.#study.isSettled(other);
    const best = others
      .filter(counts)
      .map((other) => this.#rate(other))
      .reduce((a, b) => (b.chance > a.chance ? b : a), rated);
    if (others.length === 0) {
      const isSuspect = top.chance - rated.chance >= SUSPICIOUS_LOSS;
      if (isSuspect) return beside(rated, rated, count < MOST_CHECKS);
      return beside(rated, top.chance >= rated.chance ? top : rated);
    }
    // A move gets the lower of two ratings: that of its own search, and that of the position.
    const agreed = best.value ? best : { ...best, chance: Math.min(best.chance, top.chance) };
    // If the position promised more than any move has shown so far, another one gets its search.
    const unexplained = top.chance - best.chance;
    const isOpen = unexplained >= Math.max(SUSPICIOUS_LOSS, best.chance - rated.chance);
    return beside(rated, agreed, isOpen && count < MOST_CHECKS);
  }
}
