import type { Result } from '@inarow/engine';

/** An answer to what the user just did on a board. It lasts as long as the thing that it was about. */
export class Remark {
  readonly #subject: () => unknown;
  #last = $state.raw<{ about: unknown; text: string; isRefusal: boolean } | null>(null);

  constructor(subject: () => unknown) {
    this.#subject = subject;
  }

  get text(): string | null {
    return this.#last && this.#last.about === this.#subject() ? this.#last.text : null;
  }

  get isRefusal(): boolean {
    return this.text !== null && this.#last!.isRefusal;
  }

  readonly preview = (move: string): void => this.#say(`Tap ${move} again to play it`, false);

  tell(text: string): void {
    this.#say(text, false);
  }

  refuse(text: string): void {
    this.#say(text, true);
  }

  /** Gives the reason if a move was refused. */
  answer(played: Result<unknown>): void {
    if (played.ok) this.clear();
    else this.refuse(played.error.message);
  }

  clear(): void {
    this.#last = null;
  }

  #say(text: string, isRefusal: boolean): void {
    this.#last = { about: this.#subject(), text, isRefusal };
  }
}
