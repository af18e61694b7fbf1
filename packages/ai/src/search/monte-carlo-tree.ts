import { DRAW, PLAYING, type Position, type Random, type Rules, type Seat } from '@inarow/engine';
import { playOut, shuffled } from '@inarow/engine/internal';
import { highest } from './highest.js';
import { drawShare, rewardOf, stateAfter } from './kernel.js';
import { NodePool } from './node-pool.js';

/** What the tree knows about one move at its root. */
export interface Estimate {
  readonly move: number;
  readonly visits: number;
  /** The expected score of the seat to move. */
  readonly chance: number;
  /** The outcome if every seat plays for itself, or `PLAYING` while that is not proven. */
  readonly proof: number;
  /** The further moves to that outcome. */
  readonly distance: number;
}

const ROOT = 0;
const EXPLORATION = 0.7;
/** Expanding tries every move, so a node earns it with a visit for each so many of its siblings. */
const SIBLINGS_PER_VISIT = 8;
/** A proven draw leaves the rest of the games to its siblings, so that they get proven too. */
const SHARE_OF_A_DRAW = 0.875;
/** A line is not followed into nodes with fewer visits: it would be noise. */
const VISITS_IN_A_LINE = 8;
/** Visits are counted in 32 bits, which a search without a limit would otherwise overflow. */
const MOST_GAMES = 2 ** 32 - 2;

/** Close to the natural logarithm. `Math.log` may differ between machines, and so would games. */
function roughLog(count: number): number {
  const bits = 31 - Math.clz32(count);
  return (bits + count / ((1 << bits) >>> 0) - 1) * Math.LN2;
}

/** Monte Carlo tree search (UCT) with a reward for each seat, which proves what it can. */
export class MonteCarloTree {
  readonly #rules: Rules;
  readonly #root: unknown;
  readonly #random: Random;
  readonly #pool: NodePool;
  readonly #ignored = new Set<number>();

  constructor(position: Position, random: Random, pool = new NodePool()) {
    this.#rules = position.game.rules;
    this.#root = position.copyState();
    this.#random = random;
    this.#pool = pool;
    pool.take(1);
    this.#expand(ROOT, this.#root);
  }

  /** The root's outcome if every seat plays for itself, or `PLAYING` while that is not proven. */
  get proof(): number {
    return this.#pool.proof[ROOT]!;
  }

  /** Spends no more games on a move at the root. */
  ignore(move: number): void {
    this.#ignored.add(this.#rootChild(move));
  }

  /** Plays one game down the tree and on at random. False if no move is left to learn about. */
  simulate(): boolean {
    const rules = this.#rules;
    const pool = this.#pool;
    if (pool.visits[ROOT] === MOST_GAMES) return false;
    const state = rules.copy(this.#root);
    const path = [ROOT];
    const movers: Seat[] = [];
    let node = ROOT;
    do {
      const parent = node;
      const seat = rules.turn(state);
      node = this.#select(parent);
      if (node === ROOT) return false;
      rules.apply(state, pool.move[node]!);
      path.push(node);
      movers.push(seat);
      const open = pool.proof[node] === PLAYING && pool.children[node] === 0;
      if (open && pool.visits[node]! * SIBLINGS_PER_VISIT > pool.children[parent]!) {
        this.#expand(node, state);
      }
    } while (pool.proof[node] === PLAYING && pool.children[node]! > 0);

    let proven = pool.proof[node] !== PLAYING;
    const outcome = proven ? pool.proof[node]! : playOut(rules, state, this.#random);
    for (let step = movers.length; step > 0; step--) {
      pool.visits[path[step]!]!++;
      pool.reward[path[step]!]! += rewardOf(outcome, movers[step - 1]!, rules.seats);
      proven &&= this.#prove(path[step - 1]!, movers[step - 1]!);
    }
    pool.visits[ROOT]!++;
    return true;
  }

  /** Every move at the root, in an order drawn at random. */
  estimates(): Estimate[] {
    const pool = this.#pool;
    const { seats } = this.#rules;
    const seat = this.#rules.turn(this.#root);
    return this.#childrenOf(ROOT).map((node) => {
      const visits = pool.visits[node]!;
      const proof = pool.proof[node]!;
      // One imagined draw keeps a move with few games from looking certain.
      const mean = (pool.reward[node]! + drawShare(seats)) / (visits + 1);
      const chance = proof === PLAYING ? mean : rewardOf(proof, seat, seats);
      return { move: pool.move[node]!, visits, chance, proof, distance: pool.distance[node]! };
    });
  }

  /** A move at the root, then the replies that were tried most. */
  lineFrom(move: number): number[] {
    const pool = this.#pool;
    const line = [move];
    for (let node = this.#rootChild(move); pool.children[node]! > 0;) {
      const proof = pool.proof[node]!;
      const distance = pool.distance[node]!;
      const children = this.#childrenOf(node);
      if (proof === PLAYING) {
        node = highest(children, (child) => pool.visits[child]!);
        if (pool.visits[node]! < VISITS_IN_A_LINE) break;
      } else {
        node = children.find((c) => pool.proof[c] === proof && pool.distance[c] === distance - 1)!;
      }
      line.push(pool.move[node]!);
    }
    return line;
  }

  #childrenOf(node: number): number[] {
    const first = this.#pool.firstChild[node]!;
    return Array.from({ length: this.#pool.children[node]! }, (_, index) => first + index);
  }

  #rootChild(move: number): number {
    return this.#pool.move.indexOf(move, this.#pool.firstChild[ROOT]);
  }

  #expand(node: number, state: unknown): void {
    const rules = this.#rules;
    const pool = this.#pool;
    const moves = rules.legalMoves(state);
    const first = pool.take(moves.length);
    if (first === undefined) return;
    pool.firstChild[node] = first;
    pool.children[node] = moves.length;
    shuffled(this.#random, moves).forEach((move, index) => {
      pool.move[first + index] = move;
      pool.proof[first + index] = rules.outcome(stateAfter(rules, state, move));
    });
    this.#prove(node, rules.turn(state));
  }

  /** The child with the highest upper confidence bound, or the root if none is worth a game. */
  #select(parent: number): number {
    const { firstChild, children, visits, reward, proof } = this.#pool;
    const curiosity = EXPLORATION * Math.sqrt(roughLog(visits[parent]! + 1));
    let best = ROOT;
    let bestBound = -Infinity;
    const end = firstChild[parent]! + children[parent]!;
    for (let child = firstChild[parent]!; child < end; child++) {
      const outcome = proof[child]!;
      if (parent === ROOT && (outcome !== PLAYING || this.#ignored.has(child))) continue;
      const games = visits[child]!;
      let bound: number;
      if (outcome === PLAYING) {
        if (games === 0) return child;
        bound = reward[child]! / games + curiosity / Math.sqrt(games);
      } else if (outcome === DRAW) {
        bound = games > visits[parent]! * SHARE_OF_A_DRAW ? -1 : drawShare(this.#rules.seats);
      } else {
        // A seat that can only choose who beats it spreads its games over them.
        bound = -2 - games;
      }
      if (bound <= bestBound) continue;
      best = child;
      bestBound = bound;
    }
    return best;
  }

  /** Settles a node, at which `seat` moves, if its children allow that. */
  #prove(node: number, seat: Seat): boolean {
    const { firstChild, children, proof, distance } = this.#pool;
    let win: number | undefined;
    let draw: number | undefined;
    let loss: number | undefined;
    let open = false;
    let oneWinner = true;
    const end = firstChild[node]! + children[node]!;
    for (let child = firstChild[node]!; child < end; child++) {
      const outcome = proof[child]!;
      if (outcome === PLAYING) open = true;
      else if (outcome === DRAW) draw = child;
      else if (outcome === seat) {
        if (win === undefined || distance[child]! < distance[win]!) win = child;
      } else {
        oneWinner &&= loss === undefined || proof[loss] === outcome;
        if (loss === undefined || distance[child]! > distance[loss]!) loss = child;
      }
    }
    const best = win ?? (open ? undefined : (draw ?? (oneWinner ? loss : undefined)));
    if (best === undefined) return false;
    proof[node] = proof[best]!;
    distance[node] = distance[best]! + 1;
    return true;
  }
}
