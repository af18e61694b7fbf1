import { createBot } from '@inarow/ai';
import {
  newGame,
  playGame,
  PlayerError,
  seededRandom,
  writeRecord,
} from '@inarow/engine';
import type {
  Comment,
  MoveRequest,
  Player,
  Position,
  Random,
  RecordInput,
  Seat,
} from '@inarow/engine';
import { deriveSeed, forfeitBy } from '@inarow/engine/internal';
import { OutsidePlayer, STAND_IN } from '../outside/open-player.js';
import { isOutsidePlayer, protocolOf } from '../outside/player-spec.js';
import type { Log } from '../outside/program.js';
import { briefly } from '../briefly.js';
import { warmUp } from '../warm-up.js';
import { positionOf, randomOpenings } from './openings.js';
import { scheduleOf, type Plan } from './plan.js';
import type { Fixture, Schedule } from './schedule.js';

/** The time that one seat took over one game, in milliseconds. */
export interface Clock {
  moves: number;
  total: number;
  longest: number;
}

/** A finished game. */
export interface GameReport {
  /** Its place in the schedule, from 0. */
  readonly index: number;
  /** The index of the player in each seat. */
  readonly seating: readonly number[];
  /** Who won on the board. */
  readonly winner: Seat | null;
  readonly forfeit: { readonly seat: Seat; readonly reason: string } | null;
  readonly clocks: readonly Clock[];
  /** The text of its record, if records were asked for. */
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

function charge(clock: Clock, began: number): void {
  const took = performance.now() - began;
  clock.moves++;
  clock.total += took;
  clock.longest = Math.max(clock.longest, took);
}

/** A move that is made for a program goes into `comments`, and not onto its clock. */
function timed(player: Player, clock: Clock, comments: Comment[]): Player {
  async function askProgram(program: OutsidePlayer, request: MoveRequest): Promise<string> {
    await program.prepare(request.signal);
    const began = performance.now();
    const { move, isStandIn } = await program.answer(request);
    const after = request.position.moves.length + 1;
    if (isStandIn) comments.push({ after, text: `played for the program by ${STAND_IN}` });
    else charge(clock, began);
    return move;
  }

  return {
    async chooseMove(request) {
      if (player instanceof OutsidePlayer) return askProgram(player, request);
      const began = performance.now();
      const move = await player.chooseMove(request);
      charge(clock, began);
      return move;
    },
  };
}

/**
 * Plays games of a plan one at a time, with its own copy of each outside program. A game depends
 * on the seed and its index alone, so it does not matter which referee gets it.
 */
export class Referee {
  readonly schedule: Schedule;
  readonly #plan: Plan;
  readonly #options: RefereeOptions;
  readonly #start: Position;
  readonly #randomOpening: (random: Random) => Position;
  readonly #programs = new Map<number, OutsidePlayer>();
  #stage = 'set-up';

  constructor(plan: Plan, options: RefereeOptions) {
    this.schedule = scheduleOf(plan);
    this.#plan = plan;
    this.#options = options;
    this.#start = newGame(plan.game);
    this.#randomOpening = randomOpenings(this.#start, plan.openingMoves);
  }

  /** Gets every player ready. Call `close` afterwards, even if this rejects. */
  async open(): Promise<void> {
    const { game, players, names, margin, pause } = this.#plan;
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
    const clocks = seating.map((): Clock => ({ moves: 0, total: 0, longest: 0 }));
    const comments: Comment[] = [];
    const players = seating.map((player, seat) =>
      timed(
        this.#seat(player, deriveSeed(this.#plan.seed, PLAYERS, index, seat)),
        clocks[seat]!,
        comments,
      ),
    );

    let position: Position;
    let forfeit: GameReport['forfeit'] = null;
    try {
      position = await playGame({ position: opening, players, signal, time: this.#plan.time });
    } catch (error) {
      if (!(error instanceof PlayerError)) throw error;
      position = error.position;
      forfeit = { seat: error.seat, reason: briefly(error.cause) };
    }
    const winner = position.outcome?.winner ?? null;
    const report = { index, seating, winner, forfeit, clocks, record: null };
    return keepsRecords
      ? { ...report, record: this.#write(report, opening, { position, comments }) }
      : report;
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
    const { players, names, seed } = this.#plan;
    const bySeat = (tag: string, values: readonly string[]): Record<string, string> =>
      Object.fromEntries(seating.map((player, seat) => [`${tag}${seat + 1}`, values[player]!]));
    const tags = {
      ...bySeat('Player', names),
      ...bySeat('Bot', players),
      Date: new Date().toISOString().slice(0, 'YYYY-MM-DD'.length),
      Seed: String(seed),
      GameNumber: String(index + 1),
      SetupMoves: String(opening.moves.length),
    };
    if (!forfeit) return writeRecord({ ...game, tags });
    const loss = forfeitBy(forfeit.seat, seating.length);
    return writeRecord({
      ...game,
      result: loss.result,
      termination: 'forfeit',
      tags: { ...tags, ...loss.tags, Reason: forfeit.reason },
    });
  }
}
