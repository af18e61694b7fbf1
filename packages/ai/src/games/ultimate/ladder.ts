/**
 * The ladder of Ultimate: first it notices more, then it judges the whole board, and last it looks
 * further ahead.
 */
import { chanceToNotice, playerAt, roundByChance } from '../../ladder/skill.js';
import type { Search } from '../../search/budget.js';
import { highest } from '../../search/highest.js';
import type { Rungs, Task } from '../../specialist.js';
import { FIRST_WON, FREE, LOGIT } from './codes.js';
import type { Core } from './core.js';
import type { NetworkSearch } from './network-search.js';
import { boardOf, squareOf, writeMove } from './notation.js';
import { Root } from './root.js';
import { isLoss, isWin } from './scores.js';
import type { SearchPool } from './search-pool.js';

/**
 * A move is felt to be worth what is noticed of it, times `instinct`; and the search's score at
 * `depth`, in log odds, times `judgement`; and noise of up to 1 either way. When it looks ahead,
 * it weighs only the best `breadth` moves.
 */
const STAGES = [
  { alertness: 0, instinct: 2, judgement: 0, depth: 1, breadth: 3 },
  { alertness: 0.22, instinct: 2, judgement: 0, depth: 1, breadth: 3 },
  { alertness: 0.58, instinct: 2, judgement: 0, depth: 1, breadth: 3 },
  { alertness: 0.84, instinct: 2, judgement: 0, depth: 1, breadth: 3 },
  { alertness: 0.92, instinct: 1.8, judgement: 0.25, depth: 1, breadth: 3 },
  { alertness: 0.96, instinct: 1.5, judgement: 0.65, depth: 1, breadth: 3 },
  { alertness: 0.98, instinct: 1.2, judgement: 1.3, depth: 1, breadth: 3 },
  { alertness: 1, instinct: 0.9, judgement: 2.8, depth: 1.1, breadth: 3 },
  { alertness: 1, instinct: 0.5, judgement: 6, depth: 1.7, breadth: 3 },
  { alertness: 1, instinct: 0.2, judgement: 13, depth: 2.8, breadth: 3 },
  { alertness: 1, instinct: 0, judgement: 22, depth: 4.8, breadth: 2 },
  { alertness: 1, instinct: 0, judgement: 30, depth: 7.5, breadth: 1.6 },
  { alertness: 1, instinct: 0, judgement: 40, depth: 12, breadth: 1.3 },
];
type Player = (typeof STAGES)[number];

const MOST_NODES = 12_000;
/** With more empty squares than this, no rung is keener than `IN_THE_OPENING`, so games vary. */
const OPENING_SQUARES = 75;
const IN_THE_OPENING = { judgement: 12, depth: 3, breadth: 3 };

/** Something about a move that a player may notice. */
interface Feature {
  readonly worth: number;
  readonly difficulty: number;
}

const TAKES_A_BOARD: Feature = { worth: 1.5, difficulty: 1 };
const TAKES_A_BOARD_DIAGONALLY: Feature = { worth: 1.5, difficulty: 2 };
const BLOCKS: Feature = { worth: 0.5, difficulty: 2 };
const MAKES_A_PAIR: Feature = { worth: 0.3, difficulty: 3 };
const GIVES_A_BOARD: Feature = { worth: -1, difficulty: 6 };
const GIVES_A_FREE_MOVE: Feature = { worth: -1, difficulty: 10 };
/** The difficulties of seeing that a move wins the game, and that it lets the opponent win. */
const [WINS, LOSES] = [1, 5];
const DIAGONALS = [0b100_010_001, 0b001_010_100];

function onItsBoard(core: Core, move: number): Feature | null {
  const side = core.side.value;
  const pattern = core.patternOf(boardOf(move));
  if (pattern >= FIRST_WON) return null;
  const bit = 1 << squareOf(move);
  const own = core.marksIn(pattern, side) | bit;
  if (core.winningIn(pattern, side) & bit) {
    const slants = DIAGONALS.some((line) => (own & line) === line);
    return slants ? TAKES_A_BOARD_DIAGONALLY : TAKES_A_BOARD;
  }
  if (core.winningIn(pattern, 1 - side) & bit) return BLOCKS;
  return core.completing(own) & core.emptyIn(pattern) ? MAKES_A_PAIR : null;
}

function whereItSends(core: Core, move: number): Feature | null {
  core.play(move);
  const isFree = core.forced() === FREE;
  const wins = core.winningIn(core.patternOf(squareOf(move)), core.side.value);
  core.undo();
  return isFree ? GIVES_A_FREE_MOVE : wins ? GIVES_A_BOARD : null;
}

function* choose(search: NetworkSearch, { budget, random }: Task, usual: Player): Search<number> {
  const { core, board } = search;
  const loosens = board.movesLeft() > OPENING_SQUARES && usual.judgement > IN_THE_OPENING.judgement;
  const player = loosens ? { ...usual, ...IN_THE_OPENING } : usual;
  const depth = roundByChance(player.depth, random);
  const lines = depth > 1 ? roundByChance(player.breadth, random) : Infinity;
  const root = new Root(search, budget, random, lines);
  while (root.depth < depth && !root.decided && !budget.stopped) yield* root.deepen();

  const moves = root.ranking.slice(0, lines);
  const notices = (difficulty: number): boolean =>
    random() < chanceToNotice(player.alertness, difficulty);
  const worthOf = (feature: Feature | null): number =>
    feature && notices(feature.difficulty) ? feature.worth : 0;
  // A win or a loss that is overlooked must look like any other move.
  const estimates = moves.filter(({ score }) => !isWin(score) && !isLoss(score));
  const ordinary = estimates[estimates.length >> 1]?.score ?? 0;

  return highest(moves, ({ move, score }) => {
    const ends = isWin(score) || isLoss(score);
    if (ends && notices(score > 0 ? WINS : LOSES)) return score + random();
    const instinct = worthOf(onItsBoard(core, move)) + worthOf(whereItSends(core, move));
    const judged = (ends ? ordinary : score) / LOGIT;
    return player.instinct * instinct + player.judgement * judged + random() - random();
  }).move;
}

export const rungsOf =
  (pool: SearchPool): Rungs =>
  (skill) => ({
    nodes: MOST_NODES,
    *choose(task) {
      const player = playerAt(STAGES, skill);
      return writeMove(yield* pool.lend(task, (search) => choose(search, task, player)));
    },
  });
