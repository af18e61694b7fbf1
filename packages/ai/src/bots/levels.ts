import type { Game } from '@inarow/engine';
import type { Level } from '../bot-spec.js';
import { rank } from '../ratings.js';
import { generalAnalyser } from '../search/general-analyser.js';
import { MAX_TIME, type Strategy } from '../specialist.js';
import { halfSecondOfNodes, minimax } from './minimax.js';
import { montecarlo } from './montecarlo.js';

const EASY_PLAYOUTS = 8;
const MEDIUM_DEPTH = 3;
const MEDIUM_PLAYOUTS = 4;
/** `medium` may use this share of the nodes of `hard`. */
const MEDIUM_SHARE = 0.1;

/** Plays the best move of the general analysis, which needs no evaluation. */
const analysing: Strategy = {
  *choose(task) {
    const { onRatings: report = () => {} } = task;
    const ratings = yield* generalAnalyser.rate({ ...task, lines: 1, report });
    report(ratings);
    return rank(task.position, ratings).moves[0]!.move;
  },
};

/** A level for any game, made of the general searches. */
export function generalLevel(game: Game, level: Level): Strategy {
  const evaluated = game.rules.evaluate !== undefined;
  const strongest = evaluated ? minimax({ leaves: 'evaluated' }) : analysing;
  const nodes = halfSecondOfNodes(game);
  switch (level) {
    case 'easy':
      if (!evaluated) return montecarlo(EASY_PLAYOUTS);
      return { ...minimax({ depth: 1, leaves: 'evaluated' }), nodes };
    case 'medium': {
      const leaves = evaluated ? 'evaluated' : MEDIUM_PLAYOUTS;
      return {
        ...minimax({ depth: MEDIUM_DEPTH, leaves }),
        nodes: Math.ceil(nodes * MEDIUM_SHARE),
      };
    }
    case 'hard':
      return { ...strongest, nodes };
    case 'max':
      return { ...strongest, time: MAX_TIME };
  }
}
