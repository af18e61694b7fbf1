import { Decoder, lineTooLong } from './decode.js';
import { LIMITS } from './limits.js';

/** A line of a file, without its ending. Lines are counted from 1. */
export interface Line {
  readonly text: string;
  readonly number: number;
}

const LINE_ENDING = /\r\n|[\n\r\x85\u2028\u2029]/;

/** Cuts chunks of text or bytes into lines, holding no more than the unfinished one. */
export class LineSplitter {
  readonly #decoder = new Decoder();
  #unfinished = '';
  #endedInCarriageReturn = false;
  #number = 1;

  *push(chunk: string | Uint8Array): Generator<Line> {
    yield* this.#split(
      typeof chunk === 'string' ? chunk : this.#decoder.decode(chunk, false, this.#number),
    );
  }

  *end(): Generator<Line> {
    yield* this.#split(this.#decoder.decode(new Uint8Array(), true, this.#number));
    yield { text: this.#unfinished, number: this.#number };
  }

  *#split(text: string): Generator<Line> {
    if (text === '') return;
    // A chunk may end between the two halves of a Windows line ending.
    const halfEnding = this.#endedInCarriageReturn && text.startsWith('\n');
    this.#endedInCarriageReturn = text.endsWith('\r');
    const pieces = text.slice(halfEnding ? 1 : 0).split(LINE_ENDING);
    for (const [index, piece] of pieces.entries()) {
      this.#unfinished += piece;
      if (this.#unfinished.length > LIMITS.lineLength) throw lineTooLong(this.#number);
      if (index === pieces.length - 1) return;
      yield { text: this.#unfinished, number: this.#number++ };
      this.#unfinished = '';
    }
  }
}
