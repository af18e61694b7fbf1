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

class Tally {
  wins = 0;
  draws = 0;
  losses = 0;
  forfeits = 0;
  points = 0;
  moves = 0;
  ms = 0;
  longestMs = 0;
}

/** Whole shares of a point for any number of seats, so that the order of adding cannot matter. */
const POINT = 12;

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

/** Adds up games in constant memory. For a sequential test they must come in order. */
export class Standings {
  readonly #plan: Plan;
  readonly #seats: number;
  readonly #planned: number;
  readonly #tallies: readonly Tally[];
  readonly #pairs = [0, 0, 0, 0, 0];
  #pairPoints = 0;
  #games = 0;
  #sprt: SprtState | null;

  constructor(plan: Plan) {
    this.#plan = plan;
    this.#seats = newGame(plan.game).game.seats;
    this.#planned = scheduleOf(plan).length;
    this.#tallies = plan.players.map(() => new Tally());
    this.#sprt = plan.sprt ? sprt(plan.sprt, this.#pairs) : null;
  }

  get games(): number {
    return this.#games;
  }

  /** Whether the sequential test has accepted a hypothesis. */
  get isDecided(): boolean {
    return Boolean(this.#sprt?.accepted);
  }

  /** A game that is `outOfOrder` counts for everything but the sequential test. */
  add({ seating, winner, forfeit, clocks }: GameReport, outOfOrder = false): void {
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
      if (player === 0 && !outOfOrder) this.#test(points);
    });
  }

  results(): Results {
    const { game, seed, names } = this.#plan;
    const players = this.#tallies.map((tally, index): Standing => {
      const { wins, draws, losses, forfeits, points, moves, ms } = tally;
      return {
        name: names[index]!,
        wins,
        draws,
        losses,
        forfeits,
        score: points / (POINT * (wins + draws + losses)) || 0,
        ...(this.#seats === 2 ? rate(wins, draws, losses) : UNRATED),
        msPerMove: rounded(ms / moves || 0, 3),
        longestMs: rounded(tally.longestMs, 3),
      };
    });
    return { games: this.#games, players, game, seed, planned: this.#planned, sprt: this.#sprt };
  }

  #test(points: number): void {
    if (!this.#plan.sprt) return;
    this.#pairPoints += points;
    if (this.#games % 2 === 1) return;
    this.#pairs[(2 * this.#pairPoints) / POINT]!++;
    this.#pairPoints = 0;
    this.#sprt = sprt(this.#plan.sprt, this.#pairs);
  }
}
