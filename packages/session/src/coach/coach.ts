import type { Hint } from '@inarow/ai/internal';
import type { Position } from '@inarow/engine';
import type { Session } from '../session.js';
import type { SessionState } from '../state.js';
import type { Thinker } from '../thinking/jobs.js';
import { Explorer } from './explorer.js';
import { Store } from './store.js';
import { threatsIn, threatsText, type ThreatMark } from './threats.js';
import { namesIn } from './words.js';

/** A hint as far as it has been given. */
export interface HintState {
  readonly step: 'thinking' | 'idea' | 'move' | 'failed';
  readonly text: string;
  /** The square or piece to mark, from the second step on. */
  readonly move: string | null;
}

export interface CoachState {
  /** `hint()` has something more to give. */
  readonly canHint: boolean;
  /** What to call the hint's button now. */
  readonly hintLabel: string;
  readonly hint: HintState | null;
  readonly showsThreats: boolean;
  /** Empty unless they are shown, and a person is to move. */
  readonly threats: readonly ThreatMark[];
  /** The same in sentences. */
  readonly threatsText: string;
}

export interface CoachOptions {
  readonly thinker: Thinker;
  /** Whether the beginner's marks are on at first. */
  readonly threats?: boolean | undefined;
}

/** Helps during a session's games, and notes in the round each kind of help that was taken. */
export class Coach extends Store<CoachState> {
  readonly #session: Session;
  readonly #thinker: Thinker;
  readonly #unsubscribe: () => void;
  #showsThreats: boolean;
  #position: Position | null = null;
  /** How many times a hint was asked for in this position. */
  #asked = 0;
  #hint: Hint | { failure: string } | null = null;
  #explorer: Explorer | null = null;

  constructor(session: Session, { thinker, threats = false }: CoachOptions) {
    super();
    this.#session = session;
    this.#thinker = thinker;
    this.#showsThreats = threats;
    this.#unsubscribe = session.subscribe((state) => this.#follow(state));
  }

  /** Gives the idea, and when called again, the move. */
  hint(): boolean {
    if (!this.state.canHint) return false;
    if (this.#hint && 'failure' in this.#hint) this.#forgetHint();
    if (++this.#asked > 1) return this.changed();
    const { position, round } = this.#session.state;
    const settings = { names: namesIn(round) };
    this.search(
      (signal) => this.#thinker.run('hint', { position, settings, signal }),
      (hint) => {
        this.#hint = hint;
        this.#session.assist('hint');
      },
      (failure) => (this.#hint = { failure }),
    );
    return this.changed();
  }

  showThreats(shown: boolean): void {
    this.#showsThreats = shown;
    this.#follow(this.#session.state);
  }

  /** Opens the analysis view, which goes back to the game whenever that moves. Close it to end it. */
  analyse(): Explorer {
    this.#explorer?.close();
    const explorer = new Explorer(this.#session.state.round, {
      thinker: this.#thinker,
      onClose: () => this.#explorer === explorer && (this.#explorer = null),
    });
    this.#explorer = explorer;
    this.#session.assist('analysis');
    return explorer;
  }

  override close(): void {
    this.#unsubscribe();
    this.#explorer?.close();
    super.close();
  }

  protected view(): CoachState {
    const { round, acceptsMove } = this.#session.state;
    const hint = this.#hintState();
    const threats = this.#showsThreats && acceptsMove ? threatsIn(round) : [];
    const hasIdea = hint?.step === 'idea' || hint?.step === 'move';
    return {
      canHint: acceptsMove && (this.#asked < 2 || hint?.step === 'failed'),
      hintLabel: hasIdea ? 'Show the move' : 'Hint',
      hint,
      showsThreats: this.#showsThreats,
      threats,
      threatsText: threatsText(threats, round),
    };
  }

  #hintState(): HintState | null {
    const hint = this.#hint;
    if (this.#asked === 0) return null;
    if (!hint) return { step: 'thinking', text: 'Looking for a hint...', move: null };
    if ('failure' in hint) return { step: 'failed', text: `No hint: ${hint.failure}`, move: null };
    return this.#asked === 1
      ? { step: 'idea', text: hint.idea, move: null }
      : { step: 'move', text: hint.advice, move: hint.move };
  }

  #forgetHint(): void {
    this.cancel();
    this.#asked = 0;
    this.#hint = null;
  }

  #follow({ round, position, acceptsMove }: SessionState): void {
    const asked = acceptsMove ? position : null;
    if (asked !== this.#position) this.#forgetHint();
    this.#position = asked;
    this.#explorer?.follow(round);
    this.changed();
    if (this.#explorer) this.#session.assist('analysis');
    if (this.state.threats.length > 0) this.#session.assist('threats');
  }
}
