import { DRAW, PLAYING, type Seat } from '@inarow/engine';
import { isLost, isWon } from '../search/alpha-beta.js';
import { deepen } from '../search/deepen.js';
import { highest } from '../search/highest.js';
import { MonteCarloTree, type Estimate } from '../search/monte-carlo-tree.js';
import type { Strategy } from '../specialist.js';

const most = (items: Estimate[], merit: (item: Estimate) => number): Estimate | undefined =>
  items.length === 0 ? undefined : highest(items, merit);

function bestOf(estimates: Estimate[], seat: Seat): Estimate {
  const provenTo = (outcome: number): Estimate[] => estimates.filter((e) => e.proof === outcome);
  const win = most(provenTo(seat), ({ distance }) => -distance);
  // The chance only breaks ties, as it is below 1.
  const open = most(provenTo(PLAYING), ({ visits, chance }) => visits + chance);
  const [draw] = provenTo(DRAW);
  const unlost = draw && (!open || draw.chance > open.chance) ? draw : open;
  return win ?? unlost ?? highest(estimates, ({ distance }) => distance);
}

/** Monte Carlo tree search. A node of its budget is one game. */
export const mcts: Strategy = {
  *choose(task) {
    const { position, random, budget } = task;
    const { rules, seats } = position.game;
    const tree = new MonteCarloTree(position, random);
    while (!budget.stopped && tree.proof === PLAYING && tree.simulate()) {
      if (budget.spend()) yield;
    }
    const best = bestOf(tree.estimates(), position.turn!);
    const won = best.proof === position.turn;
    const lost = !won && best.proof > 0 && seats === 2;
    let move = rules.moveName(best.move);
    if (won || lost) {
      // The tree proves results but not their lengths, so what is left goes on finding those.
      const exact = yield* deepen(task, 'blind', { depth: best.distance + 1 });
      if (won ? isWon(exact.score) : isLost(exact.score) && !budget.stopped) {
        move = rules.moveName(exact.move);
      }
    }
    const value = won ? 'win' : lost ? 'loss' : null;
    task.onRatings?.({ moves: [{ move, chance: best.chance, value, line: [move] }] });
    return move;
  },
};
