import type { Hint } from '@inarow/ai/internal';
import type { Position } from '@inarow/engine';
import type { MatchHost } from '../hosts/host.js';
import type { MatchState } from '../hosts/state.js';
import type { Round } from '../match/round.js';
import { isOpen, offer, unless, type Offer } from '../offer.js';
import type { Thinker } from '../thinking/jobs.js';
import type { Explorer, ExplorerOptions } from './explorer.js';
import { Controller } from '../controller.js';
import { helpMarks, highlightMarks, type Mark } from './marks.js';
import { threatsIn, threatsText } from './threats.js';
import { namesIn } from './words.js';

/** A hint as far as it has been given. */
export interface HintState {
  readonly step: 'thinking' | 'idea' | 'move' | 'failed';
  readonly text: string;
  /** The square or piece to mark, from the second step on. */
  readonly move: string | null;
}

export interface CoachState {
  /** Whether the user is playing an online round. An analysis that was open has then been closed. */
  readonly isOff: boolean;
  readonly hint: HintState | null;
  readonly showsThreats: boolean;
  /** The threats in sentences. Empty unless they are shown, and a person is to move. */
  readonly threatsText: string;
  readonly marks: readonly Mark[];
  /** Those of the marks that belong to the hint. */
  readonly hintMarks: readonly Mark[];
  readonly offers: readonly Offer<'hint' | 'threats' | 'analysis'>[];
}

export interface CoachOptions {
  readonly thinker: Thinker;
  /** Whether the beginner's marks are on at first. */
  readonly threats?: boolean | undefined;
}

const OFF = 'the coach is off until this online game is over';

const isOffIn = ({ online, phase }: MatchState): boolean =>
  online !== null && online.player !== null && (phase === 'playing' || phase === 'waiting');

/** Helps during the rounds of a match, and notes in the round each kind of help that was taken. */
export class Coach extends Controller<CoachState> {
  readonly #host: MatchHost;
  readonly #thinker: Thinker;
  readonly #unsubscribe: () => void;
  #showsThreats: boolean;
  #position: Position | null = null;
  /** How many times a hint was asked for in this position. */
  #asked = 0;
  #hint: Hint | { failure: string } | null = null;
  #explorer: Explorer | null = null;

  constructor(host: MatchHost, { thinker, threats = false }: CoachOptions) {
    super();
    this.#host = host;
    this.#thinker = thinker;
    this.#showsThreats = threats;
    this.#unsubscribe = host.subscribe((state) => this.#follow(state));
  }

  /** Gives the idea, and when called again, the move. */
  hint(): boolean {
    if (!isOpen(this.state.offers, 'hint')) return false;
    if (this.#hint && 'failure' in this.#hint) this.#forgetHint();
    if (++this.#asked > 1) return this.changed();
    const { position, round } = this.#host.state;
    const settings = { names: namesIn(round) };
    this.search(
      async (signal) => {
        const hint = await this.#thinker.run('hint', { position, settings, signal });
        if (!signal.aborted) await this.#note('hint');
        return hint;
      },
      (hint) => (this.#hint = hint),
      (failure) => (this.#hint = { failure }),
    );
    return this.changed();
  }

  showThreats(shown: boolean): void {
    this.#showsThreats = shown;
    this.#follow(this.#host.state);
  }

  /** For `analyseGame`. The view that `open` makes goes back to the game whenever that moves. */
  attach(open: (round: Round, options: ExplorerOptions) => Explorer): Explorer {
    this.#explorer?.close();
    const explorer: Explorer = open(this.#host.state.round, {
      thinker: this.#thinker,
      host: this.#host,
      onClose: () => this.#explorer === explorer && (this.#explorer = null),
    });
    this.#explorer = explorer;
    void this.#note('analysis');
    return explorer;
  }

  override close(): void {
    this.#unsubscribe();
    this.#explorer?.close();
    super.close();
  }

  protected view(): CoachState {
    const { round, acceptsMove, watching } = this.#host.state;
    const isOff = isOffIn(this.#host.state);
    const hint = this.#hintState();
    const threats = this.#showsThreats && acceptsMove && !isOff ? threatsIn(round) : [];
    const hasIdea = hint?.step === 'idea' || hint?.step === 'move';
    const hasMore = this.#asked < 2 || hint?.step === 'failed';
    const noHint = acceptsMove
      ? unless(hasMore, 'the move is already shown')
      : 'a hint needs your turn';
    const hidden = watching;
    const spoken = hasIdea && this.#hint && 'idea' in this.#hint ? this.#hint.highlights : [];
    const [hinted, clues] = [hint?.move ?? null, highlightMarks(spoken, round.position)];
    const offers = [
      offer('hint', hasIdea ? 'Show the move' : 'Hint', { refusal: noHint, hidden }),
      offer('threats', 'Threats', { pressed: this.#showsThreats, hidden }),
      offer('analysis', 'Analysis'),
    ];
    return {
      isOff,
      offers: isOff ? offers.map((each) => ({ ...each, refusal: OFF, hidden: true })) : offers,
      hint,
      showsThreats: this.#showsThreats,
      marks: helpMarks(hinted, threats, clues),
      hintMarks: helpMarks(hinted, [], clues),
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

  #follow(state: MatchState): void {
    const { round, position, acceptsMove } = state;
    if (isOffIn(state)) this.#explorer?.close();
    const asked = acceptsMove ? position : null;
    if (asked !== this.#position) this.#forgetHint();
    this.#position = asked;
    this.#explorer?.follow(round);
    this.changed();
    if (this.#explorer) void this.#note('analysis');
    if (this.state.threatsText) void this.#note('threats');
  }

  /** Notes in the round that some help was taken, unless it is noted already or helps nobody. */
  async #note(help: string): Promise<void> {
    const { round, seat, phase } = this.#host.state;
    if (seat === null || phase !== 'playing' || round.assists.includes(help)) return;
    await this.#host.send({ type: 'assist', seat, help });
  }
}
