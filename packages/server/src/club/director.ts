import { currentRound } from '@inarow/session';
import type { OnlineMatch } from '@inarow/session/online';
import { newId } from '../ids.js';
import type { Play } from '../play/play.js';
import { pairedMatch } from './pairing.js';
import { cancelled, withNextRound, withResults } from './round-robin.js';
import type { GameResult, Pairing, RoundRobin } from './round-robin.js';
import type { TournamentRows } from './tournament-rows.js';

const BETWEEN_ROUNDS = 5000;

/**
 * Moves tournaments on. A round's games get their ids in the write that begins it, and any process then
 * makes those that are missing, so none is lost in a crash or made twice.
 */
export class Director {
  readonly #rows: TournamentRows;
  readonly #play: Play;

  constructor(rows: TournamentRows, play: Play) {
    this.#rows = rows;
    this.#play = play;
  }

  /** One that fails does not hold up the others, and its error is thrown at the end. */
  async advanceAll(): Promise<void> {
    const errors: unknown[] = [];
    for (const id of await this.#rows.due(this.#play.uptime.now())) {
      await this.#advance(id).catch((error: unknown) => errors.push(error));
    }
    if (errors.length > 0) throw errors[0];
  }

  async #advance(id: string): Promise<void> {
    const { state, revision } = (await this.#rows.load(id))!;
    const { now } = await this.#play.uptime.moment();
    if (state.due !== null && state.due <= now) {
      const next = state.status === 'waiting' ? cancelled(state) : withNextRound(state, newId);
      return void (await this.#rows.replace(revision, next));
    }
    const results = new Map<string, GameResult>();
    for (const game of state.games.filter(({ result }) => result === null)) {
      const result = await this.#resultOf(await this.#matchOf(state, game, now));
      if (result !== null) results.set(game.id, result);
    }
    if (results.size === 0) return;
    await this.#rows.replace(revision, withResults(state, results, now + BETWEEN_ROUNDS));
  }

  async #matchOf(state: RoundRobin, game: Pairing, now: number): Promise<OnlineMatch> {
    const found = await this.#play.matches.get(game.id);
    if (found.ok) return found.value;
    const members = game.seats.map((index) => state.entrants[index]!);
    const online = pairedMatch(game.id, state.terms, members, now);
    return this.#play.matches.add({ ...online, tournament: state.id });
  }

  /** A player who was never asked to move has won only if they came, or had no need to. */
  async #resultOf(online: OnlineMatch): Promise<GameResult> {
    const { result, termination, position, seats, clock } = currentRound(online.match);
    const wasExpected = seats[1]!.kind !== 'bot' && !clock!.control.isPerTurn;
    const isUnplayed = termination === 'forfeit' && !position.previous && wasExpected;
    const neverCame =
      isUnplayed && (await this.#play.audience.attendanceOf(online)).awaySince[1] === 0;
    return neverCame ? 'none' : (result as GameResult);
  }
}
