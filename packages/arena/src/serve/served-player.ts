import { analyse, createBot, type Analysis } from '@inarow/ai';
import { checkBot } from '@inarow/ai/catalogue';
import type { Thought, WatchedRequest } from '@inarow/ai/internal';
import { InarowError, type Game, type Player, type Position } from '@inarow/engine';
import { splitSpec, unwrap } from '@inarow/engine/internal';
import { OutsidePlayer } from '../outside/open-player.js';
import { isOutsidePlayer } from '../outside/player-spec.js';
import { infoOf, type InfoListener } from '../search-info.js';
import { warmUp } from '../warm-up.js';

/** What bounds one search. With none of them, the player thinks as it usually does. */
export interface Limits {
  /** In milliseconds. `Infinity` thinks until the signal. */
  readonly time?: number | undefined;
  readonly nodes?: number | undefined;
  readonly depth?: number | undefined;
}

/** One search. The signal asks for the best move so far. */
export interface Task extends Limits {
  readonly position: Position;
  readonly signal: AbortSignal;
  readonly onInfo?: InfoListener;
}

/** A search may change its mind thousands of times a second, so news of one depth is told this seldom. */
const INFO_MS = 250;

/** Passes a bot's thoughts on, with the time so far: each new depth, and the last of them. */
function narrator(onInfo: InfoListener): (thought: Thought) => void {
  const began = performance.now();
  let told: { depth: number; time: number } | undefined;
  return (thought) => {
    // Runners expect a depth, and a bot that does not search by depth has at least looked at its move.
    const { depth = 1, isFinal } = thought;
    const time = Math.round(performance.now() - began);
    if (!isFinal && depth === told?.depth && time < told.time + INFO_MS) return;
    told = { depth, time };
    onInfo({ ...infoOf(thought), depth, time });
  };
}

const thoughtOf = ({ best, moves, depth, nodes }: Analysis, isFinal: boolean): Thought => ({
  move: best!,
  rated: moves[0],
  depth,
  nodes,
  isFinal,
});

/** The player that an engine serves, in whichever game it is asked about. */
export class ServedPlayer {
  readonly #spec: string;
  readonly #seed: number | undefined;
  #player: Player | undefined;
  #game: Game | undefined;

  constructor(spec: string, seed: number | undefined) {
    if (splitSpec(spec).name === 'human') {
      throw new InarowError('bad-argument', 'an engine can only serve a bot, not "human"');
    }
    this.#spec = spec;
    this.#seed = seed;
  }

  get name(): string {
    return this.#spec;
  }

  /** Throws if the player cannot play this game, and is then as it was. */
  async takeUp(game: Game): Promise<void> {
    if (game === this.#game) return;
    const seed = this.#seed;
    const player = isOutsidePlayer(this.#spec)
      ? await OutsidePlayer.open(this.#spec, { game, seed })
      : createBot(unwrap(checkBot(this.#spec, game)), { seed });
    await this.close();
    [this.#player, this.#game] = [player, game];
  }

  async warmUp(): Promise<void> {
    if (!this.#game || this.#player instanceof OutsidePlayer) return;
    await warmUp(this.#spec, this.#game);
  }

  async think(task: Task): Promise<string> {
    const { position, signal, time, nodes, depth, onInfo } = task;
    const player = this.#player!;
    // A program has no best move so far, so it is given a time that ends, and is left to finish.
    if (player instanceof OutsidePlayer) {
      const finite = time === undefined || time === Infinity ? undefined : Math.ceil(time) || 1;
      return (await player.answer({ position, time: finite, onInfo })).move;
    }

    // Only the bots whose spec sets no limit take one from the request.
    const seed = this.#seed;
    const onThought = onInfo && narrator(onInfo);
    const request: WatchedRequest = { position, signal, time, onThought };
    const is = (...names: readonly string[]): boolean => names.includes(player.name!);
    if (depth !== undefined && is('max', 'minimax')) {
      return createBot(`minimax:depth=${depth}`, { seed }).chooseMove(request);
    }
    if (nodes !== undefined && is('mcts')) {
      return createBot(`mcts:nodes=${nodes}`, { seed }).chooseMove(request);
    }
    if ((nodes !== undefined || time === Infinity) && is('max')) {
      const onProgress = (soFar: Analysis): void => onThought?.(thoughtOf(soFar, false));
      const analysis = await analyse({ ...request, nodes, seed, lines: 1, onProgress });
      onThought?.(thoughtOf(analysis, true));
      return analysis.best!;
    }
    return player.chooseMove(request);
  }

  async close(): Promise<void> {
    if (this.#player instanceof OutsidePlayer) await this.#player.close();
  }
}
