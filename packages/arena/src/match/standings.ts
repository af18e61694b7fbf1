import { newGame } from '@inarow/engine';
import { rate, UNRATED, type Rating } from '../stats/elo.js';
import { sprt, type SprtState } from '../stats/sprt.js';
import { scheduleOf, type Plan } from './plan.js';
import type { GameReport } from './referee.js';

/** One player's results. Its Elo is against the opponents that it met. */
export interface Standing extends Rating {
  readonly name: string;
  readonly wins: number;
  readonly draws: number;
  /** Forfeits included. */
  readonly losses: number;
  readonly forfeits: number;
  /** From 0 to 1. A draw is shared equally. */
  readonly score: number;
  /** How many pairs of games with one opening gave it 0, ½, 1, 1½ and 2 points. Null with more seats. */
  readonly pairs: readonly number[] | null;
  readonly msPerMove: number;
  readonly longestMs: number;
}

/** A match's results so far. */
export interface Results {
  readonly games: number;
  readonly players: readonly Standing[];
  readonly game: string;
  readonly seed: number;
  /** The games that the whole match has, unless it is stopped early. */
  readonly planned: number;
  readonly sprt: SprtState | null;
}

/** Whole shares of a point for any number of seats, so that the order of adding cannot matter. */
const POINT = 12;

class Tally {
  wins = 0;
  draws = 0;
  losses = 0;
  forfeits = 0;
  points = 0;
  moves = 0;
  ms = 0;
  longestMs = 0;
  readonly pairs = [0, 0, 0, 0, 0];
  /** Its points in each game whose pair has not come yet, by the pair's number. */
  readonly unpaired = new Map<number, number>();

  /** The two games of an opening follow one another in the schedule. */
  pair(index: number, points: number): void {
    const pair = Math.floor(index / 2);
    const earlier = this.unpaired.get(pair);
    if (earlier === undefined) return void this.unpaired.set(pair, points);
    this.unpaired.delete(pair);
    this.pairs[(2 * (earlier + points)) / POINT]!++;
  }
}

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

/** Adds up games in constant memory. For a sequential test they must come in order. */
export class Standings {
  readonly #plan: Plan;
  readonly #seats: number;
  readonly #planned: number;
  readonly #tallies: readonly Tally[];
  #games = 0;
  #sprt: SprtState | null;

  constructor(plan: Plan, first = 0) {
    this.#plan = plan;
    this.#seats = newGame(plan.game).game.seats;
    this.#planned = scheduleOf(plan).length - first;
    this.#tallies = plan.players.map(() => new Tally());
    this.#sprt = plan.sprt ? sprt(plan.sprt, this.#tallies[0]!.pairs) : null;
  }

  get games(): number {
    return this.#games;
  }

  /** Whether the sequential test has accepted a hypothesis. */
  get isDecided(): boolean {
    return Boolean(this.#sprt?.accepted);
  }

  /** A game that is `outOfOrder` counts for everything but the sequential test. */
  add({ index: game, seating, winner, forfeit, clocks }: GameReport, outOfOrder = false): void {
    this.#games++;
    const sharers = seating.filter((_, index) =>
      forfeit ? index + 1 !== forfeit.seat : winner === null || index + 1 === winner,
    );
    seating.forEach((player, index) => {
      const tally = this.#tallies[player]!;
      const points = sharers.includes(player) ? POINT / sharers.length : 0;
      tally[points === POINT ? 'wins' : points === 0 ? 'losses' : 'draws']++;
      tally.points += points;
      if (forfeit?.seat === index + 1) tally.forfeits++;
      const { moves, total, longest } = clocks[index]!;
      tally.moves += moves;
      tally.ms += total;
      tally.longestMs = Math.max(tally.longestMs, longest);
      if (this.#seats === 2) tally.pair(game, points);
    });
    const test = this.#plan.sprt;
    if (test && !outOfOrder && game % 2 === 1) this.#sprt = sprt(test, this.#tallies[0]!.pairs);
  }

  results(): Results {
    const { game, seed, names } = this.#plan;
    const players = this.#tallies.map((tally, index): Standing => {
      const { wins, draws, losses, forfeits, points, pairs, moves, ms } = tally;
      return {
        name: names[index]!,
        wins,
        draws,
        losses,
        forfeits,
        score: points / (POINT * (wins + draws + losses)) || 0,
        ...(this.#seats === 2 ? rate([losses, draws, wins], pairs) : UNRATED),
        pairs: this.#seats === 2 ? [...pairs] : null,
        msPerMove: rounded(ms / moves || 0, 3),
        longestMs: rounded(tally.longestMs, 3),
      };
    });
    return { games: this.#games, players, game, seed, planned: this.#planned, sprt: this.#sprt };
  }
}
