import { createBot } from '@inarow/ai';
import { newGame, playGame, PlayerError, seededRandom, writeRecord } from '@inarow/engine';
import type { Player, Position, Random, RecordInput, Seat } from '@inarow/engine';
import { deriveSeed, forfeitBy } from '@inarow/engine/internal';
import { briefly } from '../briefly.js';
import { timeControlTag } from '../clock.js';
import { OutsidePlayer } from '../outside/open-player.js';
import { isOutsidePlayer, protocolOf } from '../outside/player-spec.js';
import type { Log } from '../outside/program.js';
import { warmUp } from '../warm-up.js';
import { positionOf, randomOpenings } from './openings.js';
import { scheduleOf, type Plan } from './plan.js';
import type { Fixture, Schedule } from './schedule.js';
import { SETTINGS_TAG, settingsOf } from './settings.js';
import { FlagFell, Timekeeper, type TimeSpent } from './timekeeper.js';

/** A finished game. */
export interface GameReport {
  /** Its place in the schedule, from 0. */
  readonly index: number;
  /** The index of the player in each seat. */
  readonly seating: readonly number[];
  /** Who won on the board. */
  readonly winner: Seat | null;
  /** A loss on time is one too. */
  readonly forfeit: { readonly seat: Seat; readonly reason: string } | null;
  readonly clocks: readonly Omit<TimeSpent, 'add'>[];
  /** The text of its record, if records were asked for and it has not been saved before. */
  readonly record: string | null;
}

/** What a {@link Referee} needs beside the plan. */
export interface RefereeOptions {
  readonly keepsRecords: boolean;
  readonly log: Log | undefined;
  readonly onNote: (note: string) => void;
  readonly signal: AbortSignal;
}

/** Seeds for openings and for players come from separate branches of the match's seed. */
const [OPENINGS, PLAYERS] = [0, 1];

/**
 * Plays games of a plan one at a time, with its own copy of each outside program. A game depends
 * on the seed and its index alone, so it does not matter which referee gets it.
 */
export class Referee {
  readonly schedule: Schedule;
  readonly #plan: Plan;
  readonly #options: RefereeOptions;
  readonly #start: Position;
  readonly #settings: string;
  readonly #randomOpening: (random: Random) => Position;
  readonly #programs = new Map<number, OutsidePlayer>();
  #stage = 'set-up';

  constructor(plan: Plan, options: RefereeOptions) {
    this.schedule = scheduleOf(plan);
    this.#plan = plan;
    this.#options = options;
    this.#start = newGame(plan.game);
    this.#settings = settingsOf(plan);
    this.#randomOpening = randomOpenings(this.#start, plan.openingMoves);
  }

  /** Gets every player ready. Call `close` afterwards, even if this rejects. */
  async open(): Promise<void> {
    const { game, players, names, margin, pause, clock } = this.#plan;
    const { log: write, onNote, signal } = this.#options;
    for (const [index, spec] of players.entries()) {
      if (!isOutsidePlayer(spec)) {
        await warmUp(spec, this.#start.game);
        continue;
      }
      const log: Log | undefined =
        write && ((line) => write(`[${this.#stage}] ${names[index]} ${line}`));
      this.#programs.set(
        index,
        await OutsidePlayer.open(spec, {
          game,
          name: names[index],
          margin,
          timeControl: clock,
          pause,
          log,
          onNote,
          signal,
        }),
      );
    }
  }

  async close(): Promise<void> {
    this.#stage = 'end';
    await Promise.all([...this.#programs.values()].map((program) => program.close()));
  }

  async play(index: number): Promise<GameReport> {
    this.#stage = `game ${index + 1}`;
    const { signal, keepsRecords } = this.#options;
    const fixture = this.schedule.at(index);
    const { seating } = fixture;
    const opening = this.#openingOf(fixture);
    const keeper = new Timekeeper(this.#plan, seating.length, keepsRecords);
    const players = seating.map((player, seat) =>
      keeper.timed(this.#seat(player, deriveSeed(this.#plan.seed, PLAYERS, index, seat))),
    );
    const { time, clock } = this.#plan;
    const spectators = clock || keepsRecords ? [keeper.onMove] : [];

    let position: Position;
    let forfeit: GameReport['forfeit'] = null;
    let termination: 'forfeit' | 'time' | null = null;
    try {
      position = await playGame({ position: opening, players, spectators, signal, time });
    } catch (error) {
      if (!(error instanceof PlayerError)) throw error;
      const { seat, cause } = error;
      position = error.position;
      termination = cause instanceof FlagFell ? 'time' : 'forfeit';
      const couldLose = seating.some((_, at) => at + 1 !== seat && error.position.canWin(at + 1));
      if (termination === 'forfeit' || couldLose) forfeit = { seat, reason: briefly(cause) };
    }
    const winner = position.outcome?.winner ?? null;
    const report = { index, seating, winner, forfeit, clocks: keeper.spent, record: null };
    if (!keepsRecords) return report;
    const game = { position, termination, comments: keeper.comments };
    return { ...report, record: this.#write(report, opening, game) };
  }

  #seat(player: number, seed: number): Player {
    const program = this.#programs.get(player);
    program?.endGame(seed);
    return program ?? createBot(this.#plan.players[player]!, { seed, time: this.#plan.time });
  }

  #openingOf({ opening, seating }: Fixture): Position {
    const { players, openings, seed } = this.#plan;
    if (seating.some((player) => protocolOf(players[player]!)?.setsPositions === false)) {
      return this.#start;
    }
    return openings
      ? positionOf(this.#plan.game, openings[opening % openings.length]!)
      : this.#randomOpening(seededRandom(deriveSeed(seed, OPENINGS, opening)));
  }

  #write({ index, seating, forfeit }: GameReport, opening: Position, game: RecordInput): string {
    const { players, names, seed, clock } = this.#plan;
    const bySeat = (tag: string, values: readonly string[]): Record<string, string> =>
      Object.fromEntries(seating.map((player, seat) => [`${tag}${seat + 1}`, values[player]!]));
    const tags = {
      // This comes first, so that even the start of a record shows which match was writing it.
      [SETTINGS_TAG]: this.#settings,
      ...bySeat('Player', names),
      ...bySeat('Bot', players),
      Date: new Date().toISOString().slice(0, 'YYYY-MM-DD'.length),
      Seed: String(seed),
      GameNumber: String(index + 1),
      SetupMoves: String(opening.moves.length),
      PlyCount: String(game.position.moves.length),
      ...(clock && { TimeControl: timeControlTag(clock) }),
    };
    if (!forfeit) return writeRecord({ ...game, result: game.termination ? 'draw' : null, tags });
    const loss = forfeitBy(forfeit.seat, seating.length);
    return writeRecord({
      ...game,
      result: loss.result,
      tags: { ...tags, ...loss.tags, Reason: forfeit.reason },
    });
  }
}
