import { newGame } from '@inarow/engine';
import { capitalised, isHuman, takeOffer, type MatchHost } from '@inarow/session';
import { writeMatchLink } from '@inarow/session/club';
import type { Introduction } from '@inarow/session/remote';
import { setTimeout as sleep } from 'node:timers/promises';
import type { JoinFlags } from '../online/flags.js';
import type { StandIn } from '../online/lobby.js';
import { FOR_A_BOT, refusalIn, valueOf } from '../online/refusal.js';
import { standInFor } from '../online/stand-in.js';
import { isAsked, isFinished } from '../online/standing.js';
import { playInLines } from '../plain/online.js';
import { say } from '../plain/say.js';
import { Sitting } from '../plain/sitting.js';
import type { ClubParts } from './with-club.js';

/** How often an outside program is asked for one move before its round is resigned. */
const TRIES = 3;
const RETRY_MS = 1000;

/** A game is `left` if the user has gone before its end. */
export type Ending = 'played' | 'aborted' | 'left';

export const hasBot = ({ player }: JoinFlags): boolean =>
  player !== undefined && !isHuman({ spec: player.trim().toLowerCase() });

/** Nobody is there to answer for a bot, so it declines offers, and claims from a player who has left. */
function answerForBot(host: MatchHost): void {
  let isBusy = false;
  async function answer(): Promise<void> {
    const { state } = host;
    const mayClaim = state.offers.some(({ id, refusal }) => id === 'claim' && refusal === null);
    if (isBusy || state.phase !== 'playing' || !(mayClaim || isAsked(state))) return;
    isBusy = true;
    await takeOffer(host, mayClaim ? 'claim' : 'decline', state);
    isBusy = false;
    if (host.state !== state) await answer();
  }
  host.subscribe(() => void answer());
}

/** A person or a bot that plays one game after another at a club, in lines of text. */
export class Entrant {
  readonly sitting: Sitting;
  readonly isBot: boolean;
  readonly #parts: ClubParts;
  readonly #flags: JoinFlags;
  /** By the game's spec. A program that has been started plays all of its games. */
  readonly #standIns = new Map<string, StandIn>();
  #problem: string | null = null;

  constructor(parts: ClubParts, flags: JoinFlags) {
    this.#parts = parts;
    this.#flags = flags;
    this.isBot = hasBot(flags);
    this.sitting = new Sitting(parts.warnings);
  }

  get introduction(): Introduction {
    const { name, code } = this.#flags;
    return { name, code, isBot: this.isBot };
  }

  get isCutOff(): boolean {
    return this.#problem !== null;
  }

  /** Checks that the player can play a game, and only then goes to the server. Gives the player's id. */
  async arrive(game: string): Promise<string> {
    await this.standIn(game);
    return valueOf(await this.#parts.club.introduce(this.introduction), FOR_A_BOT).id;
  }

  async standIn(game: string): Promise<StandIn> {
    if (!this.isBot) return {};
    const flags = { ...this.#flags, player: this.#flags.player! };
    const standIn =
      this.#standIns.get(game) ?? (await standInFor(newGame(game).game, flags, this.#parts, TRIES));
    this.#standIns.set(game, standIn);
    return standIn;
  }

  /** Says once that the server is away, and once that it is back. */
  readonly report = (problem: { readonly message: string } | null): void => {
    const message = problem?.message ?? null;
    if (message === this.#problem) return;
    this.#problem = message;
    say(message === null ? 'Connected again.' : `${capitalised(message)}. Trying again...`);
  };

  /** Tries until the server is there and has room. Null if the user leaves first. */
  async patiently<Value>(attempt: () => Promise<Value>): Promise<Value | null> {
    const { signal } = this.sitting;
    while (!signal.aborted) {
      try {
        const value = await attempt();
        if (!signal.aborted) this.report(null);
        return value;
      } catch (error) {
        const refusal = refusalIn(error);
        if (refusal?.code !== 'unavailable' && refusal?.code !== 'too-many') throw error;
        this.report(refusal);
        const seconds = Math.min(60, refusal.retryAfter ?? 0);
        await sleep(Math.max(RETRY_MS, seconds * 1000), null, { signal }).catch(() => null);
      }
    }
    return null;
  }

  /** Plays a match in which the player has a seat, or for which one is kept. */
  async play(id: string, game: string): Promise<Ending> {
    const { club, lobby } = this.#parts;
    const link = { server: club.server, id };
    const standIn = await this.standIn(game);
    const host = await this.patiently(() => lobby.join(link, {}, standIn));
    if (!host) return 'left';
    if (host.state.online!.player === null) {
      await host.close();
      throw new Error(`you have no seat in ${writeMatchLink(link)} any more`);
    }
    say(host.state.online!.link);
    if (this.isBot) answerForBot(host);
    await playInLines({ ...this.#parts, purpose: 'join', host }, this.sitting);
    if (!isFinished(host.state)) return 'left';
    return host.state.phase === 'aborted' ? 'aborted' : 'played';
  }
}
