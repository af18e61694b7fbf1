import { PLAYING, type Position, type Random, type Rules } from '@inarow/engine';
import { pick, shuffled } from '@inarow/engine/internal';
import { stateAfter } from './kernel.js';

/** These checks cannot pause, so they give up on a game whose turns branch beyond this. */
const MOST_NODES = 20_000;
const LONGEST_TURN = 32;

/** Looks at the turn being played and the next one, and no further. */
class Tactics {
  readonly #rules: Rules;
  #nodes = 0;

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  get exhausted(): boolean {
    return this.#nodes > MOST_NODES;
  }

  /** Whether a move wins, by itself or with more moves of the same turn: `length` in all. */
  wins(state: unknown, move: number, length = LONGEST_TURN): boolean {
    const rules = this.#rules;
    const seat = rules.turn(state);
    const next = this.#after(state, move);
    const outcome = rules.outcome(next);
    if (outcome !== PLAYING) return outcome === seat;
    if (length === 1 || this.exhausted || rules.turn(next) !== seat) return false;
    return rules.legalMoves(next).some((further) => this.wins(next, further, length - 1));
  }

  /**
   * The replies that win at once after a move, the rest of the turn being played to leave fewest.
   * Only `suspects` are tried, if given. Null if the move itself loses.
   */
  threats(
    state: unknown,
    move: number,
    suspects?: number[],
    length = LONGEST_TURN,
  ): number[] | null {
    const rules = this.#rules;
    const seat = rules.turn(state);
    const next = this.#after(state, move);
    const outcome = rules.outcome(next);
    if (outcome !== PLAYING) return outcome > 0 && outcome !== seat ? null : [];
    const moves = rules.legalMoves(next);
    if (rules.turn(next) !== seat) {
      const replies = suspects?.filter((reply) => moves.includes(reply)) ?? moves;
      return replies.filter((reply) => this.wins(next, reply));
    }
    if (length === 1 || this.exhausted) return [];
    let fewest: number[] | null = null;
    for (const further of moves) {
      const threats = this.threats(next, further, suspects, length - 1);
      if (dangerOf(threats) < dangerOf(fewest)) fewest = threats;
      if (fewest?.length === 0) break;
    }
    return fewest;
  }

  #after(state: unknown, move: number): unknown {
    this.#nodes++;
    return stateAfter(this.#rules, state, move);
  }
}

const dangerOf = (threats: number[] | null): number => threats?.length ?? Infinity;

/** A move that wins within this turn, if there is one. One that wins by itself comes first. */
export function winningMove(position: Position, random: Random): string | undefined {
  const { rules } = position.game;
  const state = position.copyState();
  const tactics = new Tactics(rules);
  const wins = rules.legalMoves(state).filter((move) => tactics.wins(state, move));
  if (wins.length === 0) return undefined;
  const outright = wins.filter((move) => tactics.wins(state, move, 1));
  return rules.moveName(pick(random, outright.length > 0 ? outright : wins));
}

/**
 * The chosen move, unless another leaves the next seat fewer ways to win at once. So a search that
 * was cut short still blocks, and so does one that knows it is lost.
 */
export function safestMove(position: Position, chosen: string, random: Random): string {
  const { rules } = position.game;
  const state = position.copyState();
  const moves = rules.legalMoves(state);
  const tactics = new Tactics(rules);
  let safest = moves.find((move) => rules.moveName(move) === chosen);
  if (safest === undefined) throw new Error(`a search chose ${chosen}, which is not legal`);
  let threats = tactics.threats(state, safest);
  if (dangerOf(threats) === 0) return chosen;

  for (const move of shuffled(random, moves)) {
    // Trying the known threats first rules out most moves without a look at every reply.
    if (threats && dangerOf(tactics.threats(state, move, threats)) >= threats.length) continue;
    const left = tactics.threats(state, move);
    if (tactics.exhausted) break;
    if (dangerOf(left) < dangerOf(threats)) [safest, threats] = [move, left];
    if (dangerOf(threats) === 0) break;
  }
  return rules.moveName(safest);
}
