import { InarowError } from './errors.js';
import type { Position } from './position.js';
import type { Seat } from './rules.js';
import { reasonOf } from './text.js';

/** What a player is asked. */
export interface MoveRequest {
  /** A game that goes on, with this player to move. */
  readonly position: Position;
  /** Aborted when the move is no longer wanted. */
  readonly signal?: AbortSignal | undefined;
  /** Milliseconds for this move. */
  readonly time?: number | undefined;
}

/** Anything that picks moves: a bot, a prompt, a socket. */
export interface Player {
  /** What to call it. */
  readonly name?: string;
  /** A legal move, in any input form. */
  chooseMove(request: MoveRequest): string | Promise<string>;
}

/** What a spectator is told after each move. */
export interface MoveEvent {
  /** Who moved. */
  readonly seat: Seat;
  /** In written form, however the player put it. */
  readonly move: string;
  /** The position after the move. */
  readonly position: Position;
}

/** Watches a game. If it returns a promise, the game waits for it. */
export type Spectator = (event: MoveEvent) => unknown;

/** What {@link playGame} takes. */
export interface PlayOptions<Details = unknown> {
  /** Where to play from. */
  readonly position: Position<Details>;
  /** One for each seat, in order. */
  readonly players: readonly Player[];
  /** Told of each move, in order. */
  readonly spectators?: readonly Spectator[] | undefined;
  /** Stops the game, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Passed to the players as their time for each move. Keeping to it is up to them. */
  readonly time?: number | undefined;
}

/** A player threw (code `player-failed`) or chose an illegal move (code `illegal-move`). */
export class PlayerError extends InarowError {
  /** The name of its class. */
  override readonly name: string = 'PlayerError';
  /** The seat of the player at fault. */
  readonly seat: Seat;
  /** The game so far, which can be played on. */
  readonly position: Position;

  constructor(code: 'player-failed' | 'illegal-move', position: Position, cause: unknown) {
    const deed = code === 'illegal-move' ? 'chose an illegal move' : 'failed';
    super(code, `seat ${position.turn} ${deed}: ${reasonOf(cause)}`, { cause });
    this.seat = position.turn!;
    this.position = position;
  }
}

/** Settles with `answer`, or rejects on abort even if the answer never comes. */
function unlessAborted<Value>(
  answer: Value | Promise<Value>,
  signal: AbortSignal | undefined,
): Value | Promise<Value> {
  if (!signal) return answer;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { once: true });
    void Promise.resolve(answer)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', abort));
  });
}

function requirePlayers({ game }: Position, players: readonly Player[]): void {
  if (players.length !== game.seats) {
    const problem = `${game.spec} needs ${game.seats} players, not ${players.length}`;
    throw new InarowError('bad-argument', problem);
  }
  const index = players.findIndex((player) => typeof player?.chooseMove !== 'function');
  if (index >= 0) {
    throw new InarowError('bad-argument', `the player in seat ${index + 1} has no chooseMove()`);
  }
}

/** Plays a game to its end and resolves to the last position. */
export async function playGame<Details>(options: PlayOptions<Details>): Promise<Position<Details>> {
  const { players, spectators = [], signal, time } = options;
  let { position } = options;
  requirePlayers(position, players);

  for (let seat = position.turn; seat !== null; seat = position.turn) {
    signal?.throwIfAborted();
    let move: string;
    try {
      move = await unlessAborted(players[seat - 1]!.chooseMove({ position, signal, time }), signal);
    } catch (cause) {
      signal?.throwIfAborted();
      throw new PlayerError('player-failed', position, cause);
    }
    signal?.throwIfAborted();
    const played = position.tryPlay(move);
    if (!played.ok) throw new PlayerError('illegal-move', position, played.error);
    position = played.value;
    const event = Object.freeze({ seat, move: position.lastMove!, position });
    for (const spectator of spectators) await unlessAborted(spectator(event), signal);
  }
  return position;
}
