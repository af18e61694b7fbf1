import type { Position, Result } from '@inarow/engine';
import { refused } from '@inarow/engine/internal';
import { currentRound, playedAgain, withCurrentRound, type Match } from './match.js';
import { moveDelay, roundDelay, wait, type Speed } from './pace.js';
import { withPlayer } from './reseat.js';
import { assisted, givenUp, movedTo, type Round } from './round.js';
import { Autosave } from './saving/autosave.js';
import type { Library } from './saving/library.js';
import { stateOf, type Facts, type SessionState } from './state.js';
import { askBot, type BotOptions } from './thinking/bot-move.js';
import { restarted, undone } from './undo.js';

/** What a {@link Session} takes besides its match. */
export interface SessionOptions extends BotOptions {
  /** Where the match is saved, at the start and after every change. */
  readonly library?: Library | undefined;
  readonly speed?: Speed | undefined;
  readonly paused?: boolean | undefined;
}

/** What made the state change. */
export type Change =
  | 'start'
  | 'move'
  | 'ending'
  | 'undo'
  | 'redo'
  | 'restart'
  | 'round'
  | 'player'
  | 'tree'
  | 'failure'
  | 'other';

export type Listener = (state: SessionState, change: Change) => void;

/**
 * A match being played: a screen draws `state` and calls the commands. Bots move by themselves
 * whenever it is their turn. A command that does not apply now does nothing and returns false.
 */
export class Session {
  readonly #options: SessionOptions;
  readonly #autosave: Autosave | undefined;
  readonly #listeners = new Set<Listener>();
  readonly #untold: [SessionState, Change][] = [];
  #facts: Facts;
  #state: SessionState;
  /** The move or pause under way, and the round that it belongs to. */
  #work: { readonly round: Round; readonly controller: AbortController } | null = null;
  #closed = false;

  constructor(match: Match, options: SessionOptions) {
    const { library, speed = 'normal', paused = false } = options;
    this.#options = options;
    this.#facts = { match, redo: [], paused, stepping: false, speed, tree: null, failure: null };
    this.#state = stateOf(this.#facts);
    this.#autosave = library && new Autosave(library, match, (...ids) => this.#rename(...ids));
    this.#autosave?.save(match);
    this.#drive();
  }

  get state(): SessionState {
    return this.#state;
  }

  /** Calls the listener now, with `start`, and after every change. Returns the way to stop. */
  readonly subscribe = (listener: Listener): (() => void) => {
    this.#listeners.add(listener);
    listener(this.#state, 'start');
    return () => void this.#listeners.delete(listener);
  };

  /**
   * Plays a person's move, in any form that a prompt takes. With `seen`, the position that the
   * person was looking at, input that arrives after the game has moved on is refused.
   */
  play(move: string, seen: Position = this.#state.position): Result<Position> {
    const { round, position, toMove, acceptsMove } = this.#state;
    if (!toMove || this.#closed) return refused('game-over', 'the round is over');
    if (!acceptsMove) return refused('illegal-move', `it is ${toMove.name}'s turn`);
    if (seen !== position) return refused('illegal-move', 'the position has changed');
    const played = position.tryPlay(move);
    if (played.ok) this.#advance('move', movedTo(round, played.value));
    return played;
  }

  undo(): boolean {
    return this.#goBack('undo', undone(this.#state.round));
  }

  redo(): boolean {
    const { redo } = this.#facts;
    const { seats, assists } = this.#state.round;
    const round = redo.at(-1);
    if (!round) return false;
    return this.#setRound('redo', { ...round, seats, assists }, { redo: redo.slice(0, -1) });
  }

  /** Takes the round back to its start. Until the next move, `redo` brings it back. */
  restart(): boolean {
    return this.#state.canRestart && this.#goBack('restart', restarted(this.#state.round));
  }

  resign(): boolean {
    const { round, resigner } = this.#state;
    if (!resigner) return false;
    return this.#advance(
      'ending',
      givenUp(round, round.seats.indexOf(resigner) + 1, 'resignation'),
    );
  }

  agreeDraw(): boolean {
    const { round, deadDraw } = this.#state;
    return (
      deadDraw && this.#advance('ending', { ...round, result: 'draw', termination: 'agreement' })
    );
  }

  /** Starts the next round, or after the end of a match a new one between the same players. */
  playAgain(): boolean {
    const { match, phase } = this.#state;
    if (phase === 'playing') return false;
    return this.#update('round', { match: playedAgain(match), redo: [], tree: null });
  }

  /** Hands the player with that index to a person, a level or a program, while a round is on. */
  setPlayer(index: number, spec: string): Result<Match> {
    if (this.#state.phase !== 'playing') return refused('game-over', 'the round is over');
    const changed = withPlayer(this.#facts.match, index, spec, this.#options.outside?.isOutside);
    if (changed.ok) this.#update('player', { match: changed.value, paused: false, failure: null });
    return changed;
  }

  /** Notes that the people in a round that is being played took some help, such as a `hint`. */
  assist(help: string): boolean {
    const { round, phase, watching, match } = this.#state;
    if (phase !== 'playing' || watching || round.assists.includes(help)) return false;
    return this.#update('other', { match: withCurrentRound(match, assisted(round, help)) });
  }

  pause(): boolean {
    return !this.#facts.paused && this.#update('other', { paused: true });
  }

  resume(): boolean {
    return this.#facts.paused && this.#update('other', { paused: false, failure: null });
  }

  /** Pauses, but lets the bot whose turn it is make one move. */
  step(): boolean {
    const { phase, acceptsMove } = this.#state;
    if (phase !== 'playing' || acceptsMove) return false;
    return this.#update('other', { paused: true, stepping: true, failure: null });
  }

  setSpeed(speed: Speed): void {
    this.#update('other', { speed });
  }

  /** Resolves once the match as it stands is saved. */
  async saved(): Promise<void> {
    await this.#autosave?.settled();
  }

  /** Stops the bots and the listeners for good, and resolves once the match is saved. */
  close(): Promise<void> {
    this.#closed = true;
    this.#listeners.clear();
    this.#drive();
    return this.saved();
  }

  #advance(change: Change, round: Round): boolean {
    return this.#setRound(change, round, { redo: [] });
  }

  #goBack(change: 'undo' | 'restart', earlier: Round | null): boolean {
    if (!earlier) return false;
    const { round, watching } = this.#state;
    return this.#setRound(change, watching ? earlier : assisted(earlier, 'undo'), {
      redo: [...this.#facts.redo, round],
      // Bots that are watched would at once play the move again.
      paused: watching && (change === 'undo' || this.#facts.paused),
    });
  }

  #setRound(change: Change, round: Round, facts: Partial<Facts>): boolean {
    const match = withCurrentRound(this.#facts.match, round);
    return this.#update(change, { match, stepping: false, failure: null, ...facts });
  }

  #rename(oldId: string, id: string): void {
    const { match } = this.#facts;
    if (match.id === oldId) this.#update('other', { match: { ...match, id } });
  }

  #update(change: Change, facts: Partial<Facts>): boolean {
    if (this.#closed) return false;
    this.#facts = { ...this.#facts, ...facts };
    this.#state = stateOf(this.#facts);
    if (facts.match) this.#autosave?.save(facts.match);
    this.#drive();
    this.#tell(change);
    return true;
  }

  /** A listener may send a command. Its change waits, so that everyone hears them in order. */
  #tell(change: Change): void {
    if (this.#untold.push([this.#state, change]) > 1) return;
    try {
      for (const news of this.#untold) {
        for (const listener of [...this.#listeners]) listener(...news);
      }
    } finally {
      this.#untold.length = 0;
    }
  }

  /** Starts what should happen by itself now, and drops what belongs to an earlier state. */
  #drive(): void {
    const { round, thinking, watching, phase, paused, match } = this.#state;
    const movesOn = watching && phase === 'round-over' && match.wins !== null && !paused;
    const isWanted = !this.#closed && (thinking || movesOn);
    if (isWanted && this.#work?.round === round) return;
    this.#work?.controller.abort();
    this.#work = isWanted ? { round, controller: new AbortController() } : null;
    const signal = this.#work?.controller.signal;
    if (signal) void (thinking ? this.#moveBot(signal) : this.#moveOn(signal));
  }

  async #moveOn(signal: AbortSignal): Promise<void> {
    await wait(roundDelay(this.#facts.speed), signal);
    if (!signal.aborted) this.playAgain();
  }

  async #moveBot(signal: AbortSignal): Promise<void> {
    const { match, speed, stepping } = this.#facts;
    const { watching, toMove } = this.#state;
    const [answer] = await Promise.all([
      askBot(
        match,
        this.#options,
        signal,
        (tree) => !signal.aborted && this.#update('tree', { tree }),
      ),
      wait(stepping ? 0 : moveDelay(speed, watching), signal),
    ]);
    if (signal.aborted) return;
    const round = currentRound(match);
    if (answer.type === 'move') {
      this.#advance('move', movedTo(round, answer.position));
    } else if (answer.type === 'forfeit') {
      this.#advance('ending', givenUp(round, round.position.turn!, 'forfeit', answer.reason));
    } else {
      const failure = `${toMove!.name} could not move: ${answer.reason}`;
      this.#update('failure', { paused: true, stepping: false, failure });
    }
  }
}
