import type { Position } from '@inarow/engine';
import { drawSeed, historyOf, reasonOf } from '@inarow/engine/internal';
import { moveDelay, wait, type Thinker } from '@inarow/session';
import {
  readAttributes,
  type AttributeName,
  type Attributes,
  type Settings,
} from './attributes.js';
import type { MoveDetail, StepDetail } from './types.js';

/** A game as the board shows it. */
export interface Scene {
  readonly settings: Settings;
  /** The position on show, which is `last` unless the user has stepped back. */
  readonly position: Position;
  readonly last: Position;
  /** Whether a person may move now. */
  readonly acceptsMove: boolean;
  /** Why the bot could not move. */
  readonly failure: string | null;
}

export interface TableListener {
  /** Gets the scene, or what is wrong with the attributes. */
  show(scene: Scene | string): void;
  move(detail: MoveDetail): void;
  step(detail: StepDetail): void;
}

const START: readonly AttributeName[] = ['game', 'board', 'moves'];

/** One board's game: what its attributes ask for, and what has been played since. It uses no DOM. */
export class Table {
  readonly #thinker: Thinker;
  readonly #listener: TableListener;
  #attributes: Attributes = {};
  /** The attributes that have been set since they were last read without an error. */
  readonly #changed = new Set<AttributeName>(START);
  #settings: Settings | string = '';
  #last: Position | null = null;
  #at: number | null = null;
  #failure: string | null = null;
  #search: { position: Position; spec: string; controller: AbortController } | null = null;
  #isOpen = false;

  constructor(thinker: Thinker, listener: TableListener) {
    this.#thinker = thinker;
    this.#listener = listener;
  }

  /** Attributes that are set together are read together, so the steps between them need not be valid. */
  set(name: AttributeName, text: string | null): void {
    this.#attributes = { ...this.#attributes, [name]: text };
    this.#changed.add(name);
    queueMicrotask(() => this.#changed.size > 0 && this.#update());
  }

  open(): void {
    this.#isOpen = true;
    this.#update();
  }

  /** Stops the bot. The game goes on from where it was at the next `open`. */
  close(): void {
    this.#isOpen = false;
    this.#update();
  }

  /** Plays a person's move, or gives the reason why not. */
  play(move: string): string | null {
    const scene = this.#scene();
    if (!scene?.settings.opponent) return null;
    if (scene.position !== scene.last) return 'Go to the last position to play on';
    if (!scene.acceptsMove) return scene.last.outcome ? null : 'It is not your turn';
    const played = scene.last.tryPlay(move);
    if (!played.ok) return played.error.message;
    this.#advance(played.value);
    return null;
  }

  /** Shows the position after so many moves. */
  stepTo(at: number): void {
    const scene = this.#scene();
    if (!scene || at < 0 || at === scene.position.moves.length) return;
    const { length } = scene.last.moves;
    if (at > length) return;
    this.#at = at < length ? at : null;
    this.#update();
    this.#listener.step({ at });
  }

  /** Drops the moves that were played on the board. */
  playAgain(): void {
    const start = this.#scene()?.settings.start;
    if (!start) return;
    this.#last = start;
    this.#at = null;
    this.#update();
    this.#listener.step({ at: start.moves.length });
  }

  /** Asks a bot that has failed once more. */
  retry(): void {
    this.#failure = null;
    this.#update();
  }

  #read(): void {
    if (this.#changed.size === 0) return;
    const startsAnew = START.some((name) => this.#changed.has(name));
    if (startsAnew) this.#last = null;
    // `at` counts the moves played on the board too. An old value may lie past the end of a new game.
    const isAtOld = this.#last && !this.#changed.has('at');
    const read = readAttributes(this.#attributes, isAtOld ? Infinity : this.#last?.moves.length);
    if (read.ok && (!this.#last || this.#changed.has('at'))) this.#setAt(read.value);
    this.#settings = read.ok ? read.value : read.error.message;
    this.#failure = null;
    if (read.ok) this.#changed.clear();
  }

  #setAt({ start, at }: Settings): void {
    this.#last ??= start;
    this.#at = at === this.#last.moves.length ? null : at;
  }

  /** Null while the attributes are wrong. */
  #scene(): Scene | null {
    const [settings, last] = [this.#settings, this.#last];
    if (typeof settings === 'string' || !last) return null;
    const position = this.#at === null ? last : historyOf(last)[this.#at]!;
    const isPersonsTurn = !!settings.opponent && !last.outcome && !botOf(settings, last.turn);
    const acceptsMove = isPersonsTurn && position === last;
    return { settings, position, last, acceptsMove, failure: this.#failure };
  }

  #update(): void {
    if (this.#isOpen) this.#read();
    const scene = this.#isOpen ? this.#scene() : null;
    if (this.#isOpen) this.#listener.show(scene ?? String(this.#settings));

    const spec = scene && !scene.failure ? botOf(scene.settings, scene.last.turn) : null;
    if (this.#search?.spec === spec && this.#search.position === scene?.last) return;
    this.#search?.controller.abort();
    this.#search = null;
    if (spec) void this.#ask(scene!.last, spec);
  }

  async #ask(position: Position, spec: string): Promise<void> {
    const controller = new AbortController();
    const { signal } = controller;
    this.#search = { position, spec, controller };
    try {
      const [move] = await Promise.all([
        this.#thinker.run('move', { position, settings: { spec, seed: drawSeed() }, signal }),
        wait(moveDelay('normal', false), signal),
      ]);
      if (!signal.aborted) this.#advance(position.play(move));
    } catch (error) {
      if (signal.aborted) return;
      this.#failure = reasonOf(error);
      this.#update();
    }
  }

  #advance(next: Position): void {
    this.#last = next;
    this.#update();
    const { lastMove, previous, moves, outcome } = next;
    this.#listener.move({ move: lastMove!, seat: previous!.turn!, moves, outcome });
  }
}

/** The spec of the bot in a seat. Null for a person's seat, or for none. */
export const botOf = ({ opponent, seat: persons }: Settings, seat: number | null): string | null =>
  opponent?.kind === 'bot' && seat !== null && seat !== persons ? opponent.spec : null;
