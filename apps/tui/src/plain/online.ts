import { takeOffer, type MatchHost, type MatchState } from '@inarow/session';
import { isLoopback } from '@inarow/session/remote';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  callsPlayer,
  hasOffer,
  isAsked,
  isFinished,
  matchArguments,
  partingLines,
  reachText,
} from '../online/standing.js';
import type { Visit } from '../online/visit.js';
import { isWordIn, obey, ONLINE_WORDS, QUIT_WORDS, reasonIn } from '../play/words.js';
import { preferencesOf } from '../preferences.js';
import { qrText } from '../serve/qr-code.js';
import { say } from './say.js';
import type { LineQueue } from './line-reader.js';
import { boardText, question } from './narration.js';
import { OnlineNarrator } from './online-narration.js';
import { QUERIES } from './queries.js';
import { Sitting } from './sitting.js';
import { unlessChanged, until } from './until.js';

/** How long a finished match waits for a `rematch` that is already on its way through a pipe. */
const GLANCE_MS = 100;
const NO_HINT = 'the coach is off until this online game is over';

const isMyTurn = ({ acceptsMove, online }: MatchState): boolean =>
  acceptsMove && !online!.isPending;

const wordIn = (line: string): string => line.trim().toLowerCase();

/** Reads the user's lines and carries them out, until the match ends or the user leaves. */
class Conversation {
  readonly #host: MatchHost;
  readonly #lines: LineQueue;
  readonly #isTyped = Boolean(process.stdin.isTTY);
  /** Whether the next line was piped in together with a move, and so is meant for the next turn. */
  #isAhead = false;
  #wantsRematch = false;
  /** The round that the user may stay behind in, because a rematch is or may be on offer. */
  #restingIn: string | null = null;
  #shown: string | null = null;
  #isAsking = false;

  constructor(host: MatchHost, lines: LineQueue) {
    this.#host = host;
    this.#lines = lines;
  }

  async run(): Promise<void> {
    const host = this.#host;
    if (isFinished(host.state) && this.#isTyped && isOpenAgain(host.state)) {
      this.#restingIn = host.state.round.id;
      say('Type rematch to play again, or quit.');
    }
    for (;;) {
      if (isFinished(host.state) && !(await this.#staysOn())) return;
      const { state } = host;
      this.#ask(state);
      const read = await unlessChanged(host, this.#lines.peek());
      if (!read || host.state !== state) continue;
      if (this.#mustWait(read.done ? undefined : read.value, state)) {
        await until(host, (later) => later !== state);
        continue;
      }
      if (read.done || QUIT_WORDS.includes(wordIn(read.value))) return;
      this.#lines.drop();
      this.#isAsking = false;
      await this.#take(read.value);
    }
  }

  #ask(state: MatchState): void {
    const point = `${state.round.id} ${state.position.moves.join()}`;
    if (!isMyTurn(state)) return void (this.#shown = null);
    this.#isAhead = false;
    if (point === this.#shown && this.#isAsking) return;
    if (point !== this.#shown) say('', boardText(state));
    [this.#shown, this.#isAsking] = [point, true];
    say(...question(state));
  }

  /** Piped moves wait for their turn, and so does the end of the input. What is typed never waits. */
  #mustWait(line: string | undefined, state: MatchState): boolean {
    if (this.#isTyped || isMyTurn(state)) return false;
    if (line === undefined) return !isFinished(state);
    const word = wordIn(line);
    if (['', 'abort', 'rematch', ...QUIT_WORDS].includes(word)) return false;
    if (QUERIES.has(word) || word === 'hint') return this.#isAhead;
    if (!isWordIn(ONLINE_WORDS, word)) return true;
    const isEarly = state.phase === 'waiting' || state.online!.connection !== 'connected';
    return isEarly || (this.#isAhead && !isAsked(state));
  }

  async #take(line: string): Promise<void> {
    const { state } = this.#host;
    const word = wordIn(line);
    if (word === '') return;
    if (word === 'hint') return say(NO_HINT);
    if (QUERIES.has(word)) return say(...QUERIES.get(word)!(state));
    if (word === 'rematch' && state.round.result === null && !isFinished(state)) {
      this.#wantsRematch = true;
      return say('You will offer a rematch when this is over.');
    }
    const done = obey(this.#host, line).then((refusal) => say(...(refusal ? [refusal] : [])));
    // A move that is cut off may take long to arrive, and the keyboard has to work meanwhile.
    if (this.#isTyped) return;
    void this.#lines.peek();
    await done;
    if (!isWordIn(ONLINE_WORDS, word)) this.#isAhead = this.#lines.isReady;
  }

  /** At the end of a match: whether a rematch keeps the user here. */
  async #staysOn(): Promise<boolean> {
    const host = this.#host;
    const { id } = host.state.round;
    if (this.#restingIn === id) return hasOffer(host.state) || this.#isTyped;
    const next = await Promise.race([this.#lines.peek(), sleep(GLANCE_MS)]);
    if (typeof next?.value === 'string' && wordIn(next.value) === 'rematch') this.#lines.drop();
    else if (!this.#wantsRematch) return false;
    [this.#wantsRematch, this.#restingIn] = [false, id];
    const refusal = reasonIn(await takeOffer(host, 'next'));
    if (refusal) say(refusal);
    return hasOffer(host.state) || !isFinished(host.state);
  }
}

const isOpenAgain = ({ offers }: MatchState): boolean =>
  offers.some(({ id, refusal }) => id === 'next' && refusal === null);

function welcome({ purpose, host, lobby }: Visit): string[] {
  const { link, player, invited } = host.state.online!;
  const isHosting = lobby.isHosting(link);
  if (purpose === 'invite' && invited !== null) return [link];
  if (purpose === 'invite') {
    const hint = isLoopback(link) && isHosting ? ' Others need --lan or --server.' : '';
    return [
      link,
      ...(isHosting && !isLoopback(link) ? [qrText(link)] : []),
      `${reachText(link, isHosting)}${hint}`,
      isHosting ? 'The game runs in this program, so leave it open.' : '',
      player === null ? 'You have no seat, so you are watching.' : '',
    ].filter(Boolean);
  }
  if (player !== null) return [`You are ${host.state.players[player]!.name}.`];
  return [purpose === 'join' ? 'Every seat is taken, so you are watching.' : 'You are watching.'];
}

async function attend(host: MatchHost, sitting: Sitting): Promise<void> {
  if (!host.state.watching) return new Conversation(host, sitting.lines).run();
  const { failure } = await until(host, (state) => state.failure !== null || isFinished(state));
  if (failure) throw new Error(failure);
}

function ringOnTurns(host: MatchHost): void {
  let before = host.state;
  host.subscribe((state) => {
    if (callsPlayer(before, state)) process.stdout.write('\x07');
    before = state;
  });
}

/** Plays or watches one of a sitting's matches. */
export async function playInLines(visit: Visit, sitting: Sitting): Promise<void> {
  const { host, lobby, store } = visit;
  const narrator = new OnlineNarrator();
  say(...welcome(visit));
  host.subscribe((state) => say(...narrator.follow(state)));
  const { bell } = preferencesOf(await store.settings.read());
  if (bell === 'on' && process.stdout.isTTY) ringOnTurns(host);
  try {
    await sitting.unlessLeft(attend(host, sitting));
  } finally {
    await host.close();
  }
  const { state } = host;
  const { link } = state.online!;
  say(...partingLines(state, lobby.isHosting(link)));
  if (process.stdin.isTTY && !state.watching && isFinished(state) && isOpenAgain(state)) {
    say(`For a rematch: inarow join ${matchArguments(state)}`);
  }
}

/** Plays or watches an online match in lines of text. */
export async function playOnlinePlain(visit: Visit): Promise<void> {
  const sitting = new Sitting(visit.warnings);
  await playInLines(visit, sitting).finally(() => sitting.close());
}
