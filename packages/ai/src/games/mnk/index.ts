import type { Game } from '@inarow/engine';
import type { Level } from '../../bot-spec.js';
import type { Search } from '../../search/budget.js';
import { MAX_TIME, type Specialist, type Strategy, type Task } from '../../specialist.js';
import { easyMove, mediumMove } from './casual.js';
import { Crowd } from './crowd.js';
import { Duel } from './duel.js';
import { layoutOf } from './layout.js';
import { ticTacToeLevel } from './tictactoe.js';

/** Neither `easy` nor `medium` needs as many as this. */
const CASUAL_NODES = 2000;
const HARD_NODES_IN_DUEL = 8000;
/**
 * With room to attack, a few hundred nodes already find long wins by threats. More would
 * turn every good opening into a win, even against `max`.
 */
const WIDE_AREA = 144;
const HARD_NODES_PER_SQUARE = 3;
const HARD_NODES_IN_CROWD = 40_000;

const thinkerFor = (task: Task, lines: number): Duel | Crowd =>
  task.position.game.seats === 2 ? new Duel(task, lines) : new Crowd(task, lines);

const by = (chooser: (task: Task) => Search<number>): Strategy['choose'] =>
  function* (task) {
    return layoutOf(task.position).names[yield* chooser(task)]!;
  };

function hardNodes({ seats, rules }: Game): number {
  if (seats > 2) return HARD_NODES_IN_CROWD;
  const area = rules.grid!.width * rules.grid!.height;
  return area >= WIDE_AREA ? HARD_NODES_PER_SQUARE * area : HARD_NODES_IN_DUEL;
}

function strategyFor(game: Game, level: Level): Strategy {
  const strongest = by((task) => thinkerFor(task, 1).choose());
  switch (level) {
    case 'easy':
      return { nodes: CASUAL_NODES, choose: by(easyMove) };
    case 'medium':
      return { nodes: CASUAL_NODES, choose: by(mediumMove) };
    case 'hard':
      return { nodes: hardNodes(game), choose: strongest };
    case 'max':
      return { time: MAX_TIME, choose: strongest };
  }
}

export const specialist: Specialist = {
  level: (game, level) => ticTacToeLevel(game, level) ?? strategyFor(game, level),
  analyser: () => ({ rate: (task) => thinkerFor(task, task.lines).rate(task.report) }),
};
