import { InarowError, type Position, type Random } from '@inarow/engine';
import { openingStepOf, pick, requireInteger } from '@inarow/engine/internal';
import { randomFrom, requirePosition } from '../../arguments.js';
import { Budget, type Search } from '../../search/budget.js';
import { kitFor, WinFinder } from './best-play.js';
import type { PuzzleKit } from './kit.js';

/** A position in which the seat to move can force a win. It is plain data. */
export interface Puzzle {
  /** The game's spec. `newGame(puzzle.game, puzzle)` gives the position. */
  readonly game: string;
  /** The diagram that the moves begin from, if the puzzle was made from a set-up position. */
  readonly board?: string;
  /** The moves that lead to the position. */
  readonly moves: readonly string[];
  /** The solver's own turns in the shortest forced win. */
  readonly turns: number;
  /** Every first move that wins within `turns`. */
  readonly solutions: readonly string[];
}

/** What {@link createPuzzle} takes. */
export interface PuzzleOptions {
  /** Where the game that leads to the puzzle begins, usually `newGame(spec)`. It needs two seats. */
  readonly position: Position;
  /** The same seed gives the same puzzle on every machine. */
  readonly seed?: number | undefined;
  /** The length to aim for, from 1 to 5. By default the seed picks one. The puzzle may be shorter. */
  readonly turns?: number | undefined;
  /** Rejects the promise. */
  readonly signal?: AbortSignal | undefined;
}

/** The lengths that a puzzle aims for. It settles for less if the game has none so long. */
const LENGTHS = [1, 2, 2, 2, 3, 3, 3, 4, 4, 5];
const MOST_SOLUTIONS = 3;
/** At most one move in this many may be a solution. */
const MOVES_PER_SOLUTION = 3;
const NODES_PER_POSITION = 150_000;
/** After this many nodes or games, the longest puzzle so far will do. */
const ENOUGH = { nodes: 1_000_000, games: 40 };
/** On some boards, players who block at all always draw. */
const CAREFUL_GAMES = 20;
const MOST_GAMES = 2000;
const LONGEST_GAME = 1000;
const NODES_PER_CASUAL_MOVE = 150;
/** Forced wins gather at the end of a game. */
const TURNS_EXAMINED = 12;

class Composer {
  readonly #kit: PuzzleKit;
  readonly #finder: WinFinder;
  readonly #random: Random;
  readonly #budget: Budget;

  constructor(kit: PuzzleKit, random: Random, budget: Budget) {
    this.#kit = kit;
    this.#finder = new WinFinder(kit);
    this.#random = random;
    this.#budget = budget;
  }

  *compose(start: Position, wanted: number): Search<Puzzle | undefined> {
    let best: Puzzle | undefined;
    for (let games = 0; games < MOST_GAMES && !this.#budget.stopped; games++) {
      for (const position of yield* this.#lastTurnsOfAGame(start, games >= CAREFUL_GAMES)) {
        const found = yield* this.#examine(position, (best?.turns ?? 0) + 1, wanted);
        if (found === 'too-deep') break;
        best = found ?? best;
        const isEnough = this.#budget.nodes >= ENOUGH.nodes || games >= ENOUGH.games;
        if (best && (best.turns === wanted || isEnough)) return best;
      }
    }
    return best;
  }

  /** The positions in which a turn began once any opening rule was done, the last first. */
  *#lastTurnsOfAGame(start: Position, careless: boolean): Search<Position[]> {
    const choose = this.#kit.casualPlayers(start, this.#random, careless);
    const turns: Position[] = [];
    for (let at = start; !at.outcome && turns.length < LONGEST_GAME; at = at.play(choose(at))) {
      if (at.previous?.turn !== at.turn && !openingStepOf(at)) turns.push(at);
      if (this.#budget.spend(NODES_PER_CASUAL_MOVE)) yield;
    }
    return turns.slice(-TURNS_EXAMINED).reverse();
  }

  *#examine(
    position: Position,
    least: number,
    most: number,
  ): Search<Puzzle | 'too-deep' | undefined> {
    const allowed = Math.min(
      MOST_SOLUTIONS,
      Math.floor(position.legalMoves.length / MOVES_PER_SOLUTION),
    );
    if (allowed === 0) return undefined;
    const budget = new Budget({ nodes: NODES_PER_POSITION });
    // People count differently when the loser's own move ends the game, so such wins are left out.
    let isMoot = false;
    const goal = { hero: position.turn!, turns: most, budget, onLateWin: () => (isMoot = true) };
    const turns = yield* this.#finder.shortest(position, goal);
    const fits = turns >= least && turns <= most;
    const solutions = fits
      ? yield* this.#finder.solutions(position, { ...goal, turns }, allowed + 1)
      : [];
    if (this.#budget.spend(budget.nodes)) yield;
    if (budget.stopped) return 'too-deep';
    if (isMoot || solutions.length === 0 || solutions.length > allowed) return undefined;
    return { ...position.toJSON(), turns, solutions };
  }
}

/** Makes a "win in N" puzzle with few solutions, and proves it by exhaustive search. */
export async function createPuzzle(options: PuzzleOptions): Promise<Puzzle> {
  requirePosition(options?.position);
  const { position, seed, signal } = options;
  const { spec, seats } = position.game;
  if (seats !== 2) {
    throw new InarowError(
      'bad-argument',
      `puzzles need a game for two players, and ${spec} has ${seats}`,
    );
  }
  const random = randomFrom(seed);
  const turns = options.turns ?? pick(random, LENGTHS);
  requireInteger('turns', turns, 1, Math.max(...LENGTHS));
  const kit = await kitFor(position.game);
  const budget = new Budget({ signal });
  const puzzle = await budget.run(new Composer(kit, random, budget).compose(position, turns));
  signal?.throwIfAborted();
  if (puzzle) return puzzle;
  throw new InarowError('bad-argument', `no puzzle was found in ${MOST_GAMES} games of ${spec}`);
}
