import { warn } from '../cli/run.js';

/** Problems that do not stop play. They wait here while the screen is not free for printing. */
export class Warnings {
  readonly #unprinted: string[] = [];
  #onAdd: ((message: string) => void) | undefined;

  readonly add = (message: string): void => {
    this.#unprinted.push(message);
    this.#onAdd?.(message);
  };

  /** Tells the listener of the warnings so far, and then of each new one. */
  listen(onAdd: (message: string) => void): void {
    this.#onAdd = onAdd;
    if (this.#unprinted.length > 0) onAdd(this.#unprinted.join(' '));
  }

  print(): void {
    for (const message of this.#unprinted.splice(0)) warn(message);
  }
}
