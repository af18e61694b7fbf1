/** The ladder of k in a row: first it notices more lines, and then it reads further ahead. */
import type { Game } from '@inarow/engine';
import { openingOf } from '@inarow/engine/internal';
import { nearestBoard, type MeasuredBoard } from '../../../ladder/scale.js';
import { playerAt, roundByChance } from '../../../ladder/skill.js';
import type { Search } from '../../../search/budget.js';
import { highest } from '../../../search/highest.js';
import type { Rungs, Strategy, Task } from '../../../specialist.js';
import { layoutOf } from '../boards/layout.js';
import { withOpening } from '../opening/levels.js';
import { TwoSeatSearch } from '../two-seats/two-seat-search.js';
import { calculatedMove, type Reading } from './calculation.js';
import { glanceAt } from './glance.js';

interface Player extends Reading {
  readonly alertness: number;
  /** The share of turns on which it reads ahead, and does not just glance. */
  readonly care: number;
  /** The share of turns on which it makes a full search, which can solve a small board. */
  readonly rigour: number;
}

const glancing = (alertness: number): Player => ({
  alertness,
  care: 0,
  sight: 3,
  breadth: 1,
  depth: 0,
  rigour: 0,
});

const EXPERT: Player = { alertness: 1, care: 1, sight: 30, breadth: 4, depth: 2, rigour: 0 };
const WIDE: readonly Player[] = [
  ...[0, 0.0014, 0.0045, 0.014, 0.06, 0.18, 0.3, 0.42, 0.55, 0.69, 0.82, 0.92].map(glancing),
  { ...EXPERT, alertness: 0.96, care: 0.2, sight: 4, breadth: 1.3, depth: 0 },
  { ...EXPERT, alertness: 0.98, care: 0.55, sight: 4.5, breadth: 1.4, depth: 0 },
  { ...EXPERT, alertness: 0.99, care: 0.85, sight: 5.5, breadth: 1.5, depth: 0 },
  { ...EXPERT, sight: 7.5, breadth: 1.7, depth: 0.3 },
  { ...EXPERT, sight: 12, breadth: 2.3, depth: 1 },
  EXPERT,
];
const SMALL: readonly Player[] = [
  ...[0, 0.06, 0.22, 0.45, 0.68, 0.86].map(glancing),
  { ...EXPERT, alertness: 0.96, care: 0.3, sight: 3, breadth: 1, depth: 0 },
  { ...EXPERT, care: 0.8, sight: 6, breadth: 1.5, depth: 0, rigour: 0.2 },
  { ...EXPERT, rigour: 1 },
];

/** The players from the lowest rung to the highest, for each of the measured boards. */
const STAGES: Readonly<Record<MeasuredBoard, readonly Player[]>> = {
  tictactoe: SMALL,
  'mnk:size=5,k=4': SMALL,
  'mnk:size=9,k=5': [...WIDE, { ...EXPERT, rigour: 1 }],
  gomoku: WIDE,
};
const MOST_NODES = 6000;

function* choose(task: Task, player: Player): Search<number> {
  const { position, random } = task;
  if (random() < player.rigour) return yield* new TwoSeatSearch(task, 1).choose();
  const appeals = glanceAt(position, player.alertness, random);
  const squares = position.game.rules.legalMoves(position.copyState());
  if (random() >= player.care) return highest(squares, (square) => appeals[square]!);
  const byAppeal = squares.toSorted((one, other) => appeals[other]! - appeals[one]!);
  return yield* calculatedMove(task, byAppeal, {
    // A win takes an odd number of moves.
    sight: 2 * roundByChance((player.sight - 1) / 2, random) + 1,
    breadth: roundByChance(player.breadth, random),
    depth: player.depth,
  });
}

export function rungsOf(game: Game): Rungs {
  return (skill) => {
    const player = playerAt(STAGES[nearestBoard(game)], skill);
    const usual: Strategy = {
      nodes: MOST_NODES,
      *choose(task) {
        return layoutOf(task.position).names[yield* choose(task, player)]!;
      },
    };
    if (openingOf(game) === 'free') return usual;
    const [casual, careful] = [withOpening(usual, 'easy'), withOpening(usual, 'medium')];
    return {
      ...careful,
      choose: (task) => (task.random() < player.care ? careful : casual).choose(task),
    };
  };
}
