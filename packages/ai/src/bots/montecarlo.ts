import { playOut, shuffled } from '@inarow/engine/internal';
import { highest } from '../search/highest.js';
import { rewardOf, stateAfter } from '../search/kernel.js';
import type { Strategy } from '../specialist.js';

const DEFAULT_PLAYOUTS = 100;

/** Ranks each move by the mean of some random games. */
export const montecarlo = (playouts = DEFAULT_PLAYOUTS): Strategy => ({
  *choose({ position, random, budget }) {
    const { rules, seats } = position.game;
    const root = position.copyState();
    const moves = shuffled(random, rules.legalMoves(root));
    let totals = moves.map(() => 0);
    // A round gives every move one game, and only whole rounds count: a stop then favours none.
    for (let round = 0; round < playouts && !budget.stopped; round++) {
      const next: number[] = [];
      for (const [index, move] of moves.entries()) {
        const outcome = playOut(rules, stateAfter(rules, root, move), random);
        next.push(totals[index]! + rewardOf(outcome, position.turn!, seats));
        if (budget.spend()) yield;
        if (budget.stopped) break;
      }
      if (next.length === moves.length) totals = next;
    }
    return rules.moveName(moves[highest([...moves.keys()], (index) => totals[index]!)]!);
  },
});
