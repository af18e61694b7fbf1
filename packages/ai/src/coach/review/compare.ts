import type { Position } from '@inarow/engine';
import type { Analysis, RatedMove, Verdict } from '../../analysis.js';
import { rewardOf } from '../../search/kernel.js';
import type { Study } from './study.js';

/** The move that was played beside the best one known, both from the mover's side. */
export interface Comparison {
  readonly played: RatedMove;
  readonly best: RatedMove;
  /** The expected score lost, as far as the searches agree on it. */
  readonly loss: number;
}

/** How a move is compared. `next` is the position that it led to. */
export interface Comparer {
  /** From the searches so far, which may be of unlike depth. */
  glance(study: Study, next: Position): Comparison;
  /** Searches again, spending about `effort`, so that noise alone cannot make a mistake. */
  confirm(study: Study, next: Position, effort: number): Promise<Comparison>;
}

function verdictBefore(next: Position, { value, winIn, lossIn }: Verdict): Verdict {
  if (next.turn === next.previous!.turn) return { value, winIn, lossIn };
  if (value === 'win') return { value: 'loss', lossIn: winIn };
  if (value === 'loss')
    return { value: 'win', winIn: lossIn === undefined ? undefined : lossIn + 1 };
  return { value };
}

/** Between two seats, a move is worth what the analysis of the next position says. */
function rateBy(next: Position, analysis: Analysis): RatedMove {
  const move = next.lastMove!;
  const seat = next.previous!.turn!;
  if (next.outcome) {
    const { winner } = next.outcome;
    const verdict: Verdict =
      winner === seat ? { value: 'win', winIn: 1 } : { value: winner ? 'loss' : 'draw' };
    return { move, line: [move], chance: winner ? rewardOf(winner, seat, 2) : 0.5, ...verdict };
  }
  const { chance, line } = analysis.moves[0]!;
  const own = next.turn === seat ? chance : 1 - chance;
  return { move, line: [move, ...line], chance: own, ...verdictBefore(next, analysis) };
}

/** A move proven only to draw may be the best so far of a position that is not solved. */
function compared(played: RatedMove, best: RatedMove): Comparison {
  const loss = best.move === played.move ? 0 : Math.max(0, best.chance - played.chance);
  const isBest =
    best.move === played.move
      ? !best.value || played.value !== null
      : played.chance > best.chance && !best.value;
  return { played, best: isBest ? played : best, loss };
}

/** Each position is searched for its best move only, which goes far deeper than rating them all. */
export const betweenTwo: Comparer = {
  glance(study, next) {
    const played = rateBy(next, study.of(next));
    const best = study.of(next.previous!).moves[0]!;
    // Even if it is the same move: a drop then means that the first search overlooked something.
    return { ...compared(played, best), loss: Math.max(0, best.chance - played.chance) };
  },

  async confirm(study, next, effort) {
    const position = next.previous!;
    const played = rateBy(next, await study.deepen(next, effort / 2));
    const root = await study.deepen(position, played.value ? effort / 2 : 0);
    let first = root.moves[0]!;
    if (root.value) return compared(played, first);
    if (first.move === played.move) {
      const { moves } = await study.search(position, effort / 3, 2);
      first = moves.find(({ move }) => move !== played.move)!;
    }
    // The two moves get a search each, of the same size and with the same seat to move.
    const instead = position.play(first.move);
    const second = rateBy(instead, await study.deepen(instead, effort / 2));
    return compared(
      played,
      second.value || second.chance < first.chance ? second : { ...second, chance: first.chance },
    );
  },
};

const ratingOf = ({ moves }: Analysis, move: string): RatedMove =>
  moves.find((rated) => rated.move === move)!;

/** A search tells only the chance of the seat to move, so every move is rated from there. */
export const amongMany: Comparer = {
  glance(study, next) {
    const analysis = study.of(next.previous!);
    return compared(ratingOf(analysis, next.lastMove!), analysis.moves[0]!);
  },

  async confirm(study, next, effort) {
    const position = next.previous!;
    const first = study.of(position);
    let second = await study.deepen(position, effort);
    if (second === first) second = await study.search(position, effort);
    const played = ratingOf(second, next.lastMove!);
    const [sure, other] = [second.best!, first.best!].map((move): Comparison => {
      const comparison = compared(played, ratingOf(second, move));
      if (played.value || comparison.best.value) return comparison;
      const earlier = compared(ratingOf(first, played.move), ratingOf(first, move));
      return { ...comparison, loss: Math.min(comparison.loss, earlier.loss) };
    });
    return other!.loss > sure!.loss ? other! : sure!;
  },
};
