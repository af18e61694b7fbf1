import { highest } from '../../../search/highest.js';
import type { Random } from '@inarow/engine';
import { AppealBoard } from '../boards/appeal-board.js';
import { NOBODY } from '../search/candidate.js';
import { appealOf, habitualMove, urgentSquare, winsOn, type Habits } from '../levels/habits.js';
import { EMPTY, NO_MARKS, NO_SQUARE } from '../boards/layout.js';

/** How all seats play once a game has left the tree. With more care, every game would be drawn. */
const PLAYOUT: Habits = { next: 0.3, later: 0.1, noise: 1, alertness: 1, foresight: 0.5 };
/** How the moves within the tree are picked. */
const CAREFUL: Habits = { ...PLAYOUT, next: 0.7, later: 0.4, foresight: 1 };
/** A game that lasts this many more moves counts as drawn. */
const LONGEST_PLAYOUT = 60;
const MOST_REPLIES = 10;
const VISITS_BEFORE_BRANCHING = 32;
/** About 40 MB. */
const MOST_BRANCHES = 400_000;
const EXPLORATION = 1.2;
/** A move's first guess weighs as much as this many games. */
const GAMES_PER_GUESS = 40;

/** A move in the tree. */
export class Branch {
  readonly square: number;
  /** Its heuristic score, as a share of the sum over itself and its siblings. */
  readonly prior: number;
  visits = 0;
  /** The sum of the scores of the seat that plays it. */
  reward = 0;
  replies: Branch[] | undefined;

  constructor(square: number, prior: number) {
    this.square = square;
    this.prior = prior;
  }
}

function branchesFor(board: AppealBoard, squares: readonly number[], most: number): Branch[] {
  const rated = squares.map((square) => ({ square, appeal: appealOf(board, square, CAREFUL) }));
  const kept = rated.sort((one, other) => other.appeal - one.appeal).slice(0, most);
  const total = kept.reduce((sum, { appeal }) => sum + appeal, 0);
  return kept.map(({ square, appeal }) => new Branch(square, appeal / total));
}

/**
 * Monte Carlo tree search in which each seat seeks its own score, and playouts follow rules of
 * thumb.
 */
export class PlayoutTree {
  games = 0;
  /** The moves at the root, most appealing first. */
  readonly moves: readonly Branch[];
  readonly #start: AppealBoard;
  readonly #board: AppealBoard;
  readonly #random: Random;
  readonly #draw: number;
  #branches = 0;
  #reward = 0;

  constructor(start: AppealBoard, squares: readonly number[], random: Random) {
    this.moves = branchesFor(start, squares, Infinity);
    this.#start = start;
    this.#board = new AppealBoard(start.layout, NO_MARKS);
    this.#random = random;
    this.#draw = 1 / start.layout.seats;
  }

  /**
   * A move's expected score. Until it has many playouts, it leans on a guess made from its prior.
   */
  chanceOf({ prior, visits, reward }: Branch): number {
    const mean = (this.#reward + this.#draw * GAMES_PER_GUESS) / (this.games + GAMES_PER_GUESS);
    const guess = mean * (0.7 + (0.3 * prior) / this.moves[0]!.prior);
    const weight = GAMES_PER_GUESS + Math.sqrt(this.games);
    return (reward + guess * weight) / (visits + weight);
  }

  lineFrom(first: Branch): number[] {
    const line = [first.square];
    for (let { replies } = first; replies;) {
      const likeliest = highest(replies, ({ visits }) => visits);
      line.push(likeliest.square);
      ({ replies } = likeliest);
    }
    return line;
  }

  /** Plays one game that begins with one of these moves, and returns its length. */
  simulate(firstMoves: readonly Branch[]): number {
    const board = this.#board;
    const start = this.#start;
    board.copy(start);
    const path: Branch[] = [];
    let winner = NOBODY;
    let visits = this.games;
    for (let choices: readonly Branch[] | undefined = firstMoves; choices;) {
      const branch = this.#select(choices, visits);
      path.push(branch);
      ({ visits } = branch);
      winner = this.#play(branch.square);
      if (winner !== NOBODY || board.empty === 0) break;
      choices = branch.replies ??= visits < VISITS_BEFORE_BRANCHING ? undefined : this.#branch();
    }
    const end = Math.max(0, board.empty - LONGEST_PLAYOUT);
    while (winner === NOBODY && board.empty > end) {
      winner = this.#play(habitualMove(board, PLAYOUT, this.#random));
    }

    const scoreOf = (ply: number): number =>
      winner === NOBODY ? this.#draw : Number(winner === (start.turn + ply) % start.layout.seats);
    path.forEach((branch, ply) => {
      branch.visits++;
      branch.reward += scoreOf(ply);
    });
    this.games++;
    this.#reward += scoreOf(0);
    return start.empty - board.empty;
  }

  /** Plays a move, and returns the winner if there is one. */
  #play(square: number): number {
    const board = this.#board;
    const winner = winsOn(board, square) ? board.turn : NOBODY;
    board.play(square);
    return winner;
  }

  #select(choices: readonly Branch[], parentVisits: number): Branch {
    const curiosity = EXPLORATION * Math.sqrt(parentVisits + 1);
    let best = choices[0]!;
    let highest = -1;
    for (const branch of choices) {
      const promise = (branch.reward + this.#draw + curiosity * branch.prior) / (branch.visits + 1);
      if (promise > highest) [best, highest] = [branch, promise];
    }
    return best;
  }

  #branch(): Branch[] | undefined {
    if (this.#branches >= MOST_BRANCHES) return undefined;
    const board = this.#board;
    const { cells } = board;
    const urgent = urgentSquare(board, CAREFUL, this.#random);
    const squares =
      urgent === NO_SQUARE ? [...cells.keys()].filter((at) => cells[at] === EMPTY) : [urgent];
    const branches = branchesFor(board, squares, MOST_REPLIES);
    this.#branches += branches.length;
    return branches;
  }
}
