import { setTimeout as sleep } from 'node:timers/promises';
import { createBot } from '@inarow/ai';
import { InarowError, newGame } from '@inarow/engine';
import type { Game, MoveRequest, Player, Position } from '@inarow/engine';
import { deriveSeed, drawSeed, printable, quote } from '@inarow/engine/internal';
import { briefly } from '../briefly.js';
import { timeToThink, type TimeControl } from '../clock.js';
import { warmUp } from '../warm-up.js';
import { cannotStart, readOutsideSpec, whyNotFrom } from './player-spec.js';
import { Program, type Launch, type Log } from './program.js';
import { DEFAULT_TIME, QuirkFound } from './protocol.js';
import type { Exchange, Link, Protocol, Quirk, Refereeing } from './protocol.js';
import { Warden } from './warden.js';

/** Milliseconds by which an answer may be late, unless another margin is given. */
export const DEFAULT_MARGIN = 1000;

/** The bot that makes the moves of an opening for a program that cannot be asked for them. */
export const STAND_IN = 'max';

/** What {@link openPlayer} takes. */
export interface OpenOptions {
  /** The game, or its spec. */
  readonly game: Game | string;
  /** Seeds `Math.random` in a module. No protocol can pass it to another program. */
  readonly seed?: number | undefined;
  /** Milliseconds for a move whose request names no time. */
  readonly time?: number | undefined;
  readonly margin?: number | undefined;
  /** The clock that the games are played under, for a protocol that tells of it in advance. */
  readonly timeControl?: TimeControl | undefined;
  /** The least milliseconds between a program's move and the next thing it is told. */
  readonly pause?: number | undefined;
  readonly log?: Log | undefined;
  /** What to call the player instead of its spec. */
  readonly name?: string | undefined;
  /** Told, once each, of what the user may not expect, such as moves that are made for the program. */
  readonly onNote?: ((note: string) => void) | undefined;
  /** Gives up on starting the program. */
  readonly signal?: AbortSignal | undefined;
}

const beginsWith = ({ setup, moves }: Position, earlier: Position): boolean =>
  setup === earlier.setup && earlier.moves.every((move, index) => moves[index] === move);

/** Whether a position follows from the player's last move, with the player in the same seat. */
const continues = (position: Position, { asked, answered }: Exchange): boolean =>
  position.turn === asked.turn && beginsWith(position, answered);

/** The next move of an answer that held several, if the game has got part of the way through it. */
function restOf({ asked, answered }: Exchange, position: Position): string | undefined {
  const { length } = position.moves;
  const isWithin = length > asked.moves.length && beginsWith(answered, position);
  return isWithin ? answered.moves[length] : undefined;
}

/** An illegal move is named as the program wrote it, and as the record would have. */
function playAnswer(protocol: Protocol, position: Position, move: string): Position {
  const played = position.tryPlay(move);
  if (played.ok) return played.value;
  const { game } = position;
  const isSquare = game.squares.flat().some(({ name }) => name === move);
  const spelt = isSquare ? protocol.spell?.(game, move) : undefined;
  const { message } = played.error;
  if (spelt) throw new Error(`illegal move: ${move} (sent as ${spelt}): ${message}`);
  const isNamed = message.split(/[\s"]/).includes(move) && move !== '';
  throw new Error(`illegal move: ${isNamed ? '' : `${quote(move)}: `}${message}`);
}

type Request = MoveRequest & Refereeing;

/**
 * A program as a player. Any fault ends its process and rejects with the reason; the next request
 * starts another. It follows undo and new games by itself.
 */
export class OutsidePlayer implements Player {
  readonly name: string;
  readonly #options: OpenOptions;
  readonly #game: Game;
  readonly #protocol: Protocol;
  readonly #launch: Launch;
  readonly #warden: Warden;
  readonly #quirks = new Set<Quirk>();
  readonly #notes = new Set<string>();
  #link: Link | undefined;
  /** Whether the process has begun a game, and whether it is in one that can go on. */
  #state: 'fresh' | 'playing' | 'between-games' = 'fresh';
  #last: Exchange | undefined;
  #seed: number;
  #movedAt = -Infinity;
  #queue: Promise<unknown> = Promise.resolve();
  #closing: Promise<void> | undefined;
  /** Set once the program has failed to take a second game, so that it is not asked again. */
  #playsOnce = false;

  private constructor(spec: string, options: OpenOptions) {
    const { game, seed = drawSeed() } = options;
    this.name = options.name ?? spec;
    this.#options = options;
    this.#seed = seed;
    this.#game = typeof game === 'string' ? newGame(game).game : game;
    ({ protocol: this.#protocol, launch: this.#launch } = readOutsideSpec(spec, this.#game));
    this.#warden = Warden.acquire();
  }

  static async open(spec: string, options: OpenOptions): Promise<OutsidePlayer> {
    const player = new OutsidePlayer(spec, options);
    try {
      await player.#inTurn(options.signal, async () => {
        const link = await player.#start(options.signal);
        await player.#protocol.probe?.(link);
      });
      return player;
    } catch (cause) {
      await player.close();
      options.signal?.throwIfAborted();
      throw cannotStart(spec, cause);
    }
  }

  /** Ends the game in hand. The next one is played with this seed. */
  endGame(seed: number): void {
    this.#seed = seed;
    this.#last = undefined;
    if (this.#state === 'playing') this.#state = 'between-games';
  }

  /** Does what must come before a move, so that a referee need not count it as thinking. */
  async prepare(signal?: AbortSignal): Promise<void> {
    await this.#inTurn(signal, () => this.#ready(signal));
  }

  async chooseMove(request: MoveRequest): Promise<string> {
    return (await this.answer(request)).move;
  }

  /** The move, and whether {@link STAND_IN} made it for the program. */
  answer(request: Request): Promise<{ move: string; isStandIn: boolean }> {
    const { position, signal, time = this.#options.time } = request;
    return this.#inTurn(signal, async () => {
      const problem = whyNotFrom(this.#protocol, position);
      if (problem) throw new Error(`it cannot play from this set-up position: ${problem}`);
      const rest = this.#last && restOf(this.#last, position);
      if (rest !== undefined) return { move: rest, isStandIn: false };
      if (this.#last && !continues(position, this.#last)) this.endGame(this.#seed + 1);
      while (!this.#needsStandIn(position)) {
        const move = await this.#ask({ ...request, time });
        if (move !== undefined) return { move, isStandIn: false };
      }
      return { move: await this.#askStandIn({ ...request, time }), isStandIn: true };
    });
  }

  /** Resolves once the program and all that it started have ended. */
  close(): Promise<void> {
    return (this.#closing ??= this.#dismiss()
      .then(() => this.#queue)
      .then(() => this.#warden.release()));
  }

  /** Runs one exchange after the last has ended. Few protocols can stop a search, so abort kills. */
  #inTurn<Value>(signal: AbortSignal | undefined, exchange: () => Promise<Value>): Promise<Value> {
    const abort = (): void => this.#link?.program.kill('its move is no longer wanted');
    const result = this.#queue.then(async () => {
      this.#requireWanted(signal);
      signal?.addEventListener('abort', abort);
      try {
        return await exchange();
      } catch (cause) {
        this.#link?.program.kill(briefly(cause));
        await this.#dismiss();
        signal?.throwIfAborted();
        throw new InarowError('player-failed', briefly(cause), { cause });
      } finally {
        signal?.removeEventListener('abort', abort);
      }
    });
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** The first move of the program's answer, or undefined if it showed a quirk instead. */
  async #ask(request: Request): Promise<string | undefined> {
    const { position, signal, time } = request;
    const link = await this.#ready(signal);
    try {
      const answer = await this.#protocol.move(link, { ...request, last: this.#last, time });
      this.#movedAt = performance.now();
      const answered = [answer]
        .flat()
        .reduce((at, move) => playAnswer(this.#protocol, at, move), position);
      this.#last = { asked: position, answered };
      return answered.moves[position.moves.length]!;
    } catch (error) {
      if (!(error instanceof QuirkFound)) throw error;
      this.#quirks.add(error.quirk);
      // It may have more to say about the request, which would be taken for its next answer.
      link.program.kill(`${error.message}, so it is started again`);
      await this.#dismiss();
      return undefined;
    }
  }

  /** The stand-in thinks for as long as the program would have. */
  async #askStandIn({ position, signal, time: most, clock }: Request): Promise<string> {
    const time = timeToThink(position.turn!, most, clock) ?? DEFAULT_TIME;
    await warmUp(STAND_IN, this.#game);
    const standIn = createBot(STAND_IN, { seed: deriveSeed(this.#seed, position.moves.length) });
    const move = await standIn.chooseMove({ position, signal, time });
    signal?.throwIfAborted();
    return move;
  }

  /** Whether the move has to be made for the program. If so, the user is told why. */
  #needsStandIn(position: Position): boolean {
    const reason = this.#protocol.whyNotAsked?.(position, this.#quirks);
    if (!reason) return false;
    const note = printable(`${this.name} ${reason}, so ${STAND_IN} plays the opening for it`);
    if (!this.#notes.has(note)) this.#options.onNote?.(note);
    this.#notes.add(note);
    return true;
  }

  #requireWanted(signal: AbortSignal | undefined): void {
    signal?.throwIfAborted();
    if (this.#closing) throw new InarowError('player-failed', 'the player has been closed');
  }

  async #ready(signal: AbortSignal | undefined): Promise<Link> {
    const rest = this.#movedAt + (this.#options.pause ?? 0) - performance.now();
    if (rest > 0) await sleep(rest, undefined, { signal });
    if (this.#link && this.#state === 'playing') return this.#link;

    // What a program does between games costs it no game: it is just started again.
    let link = this.#link?.program.fault ? undefined : this.#link;
    if (link && this.#state === 'between-games') {
      const game = { isFirst: false, seed: this.#seed };
      this.#playsOnce ||= !(await this.#protocol.newGame(link, game).catch(() => false));
      if (this.#playsOnce) link = undefined;
    }
    link ??= await this.#start(signal);
    if (this.#state === 'fresh') {
      await this.#protocol.newGame(link, { isFirst: true, seed: this.#seed });
    }
    this.#state = 'playing';
    return link;
  }

  async #start(signal: AbortSignal | undefined): Promise<Link> {
    await this.#dismiss();
    this.#requireWanted(signal);
    const { log, timeControl, margin = DEFAULT_MARGIN } = this.#options;
    const program = new Program(this.#launch, this.#warden, log);
    const [game, quirks] = [this.#game, this.#quirks];
    const link: Link = { program, game, margin, timeControl, wishes: new Set(), quirks };
    this.#link = link;
    await this.#protocol.greet(link);
    return link;
  }

  async #dismiss(): Promise<void> {
    const link = this.#link;
    [this.#link, this.#last, this.#state] = [undefined, undefined, 'fresh'];
    if (!link) return;
    // With no way to say that the game is over, many a bot would spin at the end of its input.
    await link.program.close(() =>
      this.#protocol.farewell ? this.#protocol.farewell(link) : link.program.kill('dismissed'),
    );
  }
}

/**
 * Starts the program that a spec names, and rejects with an `InarowError` if it cannot be started
 * or cannot play the game. A move that fails rejects with the reason to forfeit.
 */
export const openPlayer = (
  spec: string,
  options: OpenOptions,
): Promise<Player & { close(): Promise<void> }> => OutsidePlayer.open(spec, options);
