import type { Game } from '@inarow/engine';
import { openingOf } from '@inarow/engine/internal';
import type { Level } from '../../bot-spec.js';
import type { Search } from '../../search/budget.js';
import { generalAnalyser } from '../../search/general-analyser.js';
import {
  MAX_TIME,
  type AnalysisTask,
  type Ratings,
  type Specialist,
  type Strategy,
  type Task,
} from '../../specialist.js';
import { easyMove, mediumMove } from './levels/casual.js';
import { rungsOf } from './levels/ladder.js';
import { MultiSeatSearch } from './multi-seat/multi-seat-search.js';
import { networkFor } from './network/load.js';
import { guided, TwoSeatSearch } from './two-seats/two-seat-search.js';
import { layoutOf } from './boards/layout.js';
import { SCORE_SCALE } from './evaluation/scores.js';
import { withOpening } from './opening/levels.js';
import { isInOpening, rateOpening } from './opening/ratings.js';
import { ticTacToeLevel } from './levels/tictactoe.js';

/** Neither `easy` nor `medium` needs as many as this. */
const CASUAL_NODES = 2000;
/** Few enough that `hard` can still be outplayed on 5x5. */
const HARD_NODES_PER_SQUARE = 40;
const HARD_NODES_MULTI_SEAT = 40_000;
/**
 * On a wide board a few hundred nodes turn most good openings into a win, even against `max`. There
 * `hard` is therefore made to play like a good human: exact in tactics, and loose in quiet positions.
 */
const WIDE_AREA = 144;
const HARD_WHEN_WIDE = { nodesPerSquare: 7, choices: 4, margin: SCORE_SCALE };

/** Up to this many squares, the general search proves every move of an opening. */
const TINY_AREA = 12;

const searchFor = (task: Task, lines: number): TwoSeatSearch | MultiSeatSearch =>
  task.position.game.seats === 2
    ? new TwoSeatSearch(task, lines)
    : new MultiSeatSearch(task, lines);

const by = (chooser: (task: Task) => Search<number>): Strategy['choose'] =>
  function* (task) {
    return layoutOf(task.position).names[yield* chooser(task)]!;
  };

const strongest = by((task) => searchFor(task, 1).choose());

function hard({ seats, rules }: Game): Strategy {
  if (seats > 2) return { nodes: HARD_NODES_MULTI_SEAT, choose: strongest };
  const area = rules.grid!.width * rules.grid!.height;
  if (area < WIDE_AREA) return { nodes: HARD_NODES_PER_SQUARE * area, choose: strongest };
  const { nodesPerSquare, choices, margin } = HARD_WHEN_WIDE;
  return {
    nodes: nodesPerSquare * area,
    choose: by((task) => new TwoSeatSearch(task, choices).chooseRoughly(margin, task.random)),
  };
}

function strategyFor(game: Game, level: Level): Strategy {
  switch (level) {
    case 'easy':
      return { nodes: CASUAL_NODES, choose: by(easyMove) };
    case 'medium':
      return { nodes: CASUAL_NODES, choose: by(mediumMove) };
    case 'hard':
      return hard(game);
    case 'max':
      return { time: MAX_TIME, usesThreads: game.seats === 2, choose: strongest };
  }
}

/** Only `max` uses the network, since the levels below it are meant to be beaten. */
async function levelOf(game: Game, level: Level): Promise<Strategy> {
  const usual = strategyFor(game, level);
  const strategy = openingOf(game) === 'free' ? usual : withOpening(usual, level);
  const network = level === 'max' ? await networkFor(game) : undefined;
  return { ...strategy, choose: (task) => strategy.choose(guided(task, network)) };
}

function rate(task: AnalysisTask): Search<Ratings> {
  const { position, lines, report } = task;
  if (!isInOpening(position)) return searchFor(task, lines).rate(report);
  return layoutOf(position).area <= TINY_AREA ? generalAnalyser.rate(task) : rateOpening(task);
}

export const specialist: Specialist = {
  level: (game, level) => ticTacToeLevel(game, level) ?? levelOf(game, level),
  ladder: rungsOf,
  async analyser(game) {
    const network = await networkFor(game);
    return { usesThreads: game.seats === 2, rate: (task) => rate(guided(task, network)) };
  },
};
