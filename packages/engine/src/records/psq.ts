import { mnk } from '../games/mnk/mnk.js';
import { printable, quote } from '../text.js';
import { Draft } from './draft.js';
import type { Line } from '../syntax/lines.js';
import { errorAt, LIMITS } from '../syntax/limits.js';
import type { GameRecord } from './record.js';

/** The board's size, the two players' levels, and which of the two starts. */
const HEADER = /^\s*piskvorky\s+(\d+)\s*x\s*(\d+)\s*,\s*\d+\s*:\s*\d+\s*(?:,\s*(\d+))?\s*$/i;
/** `x,y` from 1 at the top left, then the milliseconds taken. */
const MOVE = /^(-?\d+)\s*,\s*(-?\d+)\s*(?:,\s*(?:-?\d+(?:\.\d+)?)?)?$/;
/** The footer's numbers: an error code, and a result with the tournament's name. */
const CODE = /^-?\d+$/;
const EVENT = /^\d\s*,\s*(\p{L}.*)$/u;

/**
 * A game in the `.psq` format of Gomocup and its manager, Piskvork:
 *
 *     Piskvorky 15x15, 11:11, 0
 *     8,8,120            the moves
 *     pbrain-first.exe   a footer, all of it optional
 *     pbrain-second.exe
 *     -1
 *     1,Freestyle15
 *
 * The format names no rule and no dependable result, so it is replayed as five or more in a row.
 */
export class PsqGame {
  readonly #draft = new Draft({});
  readonly #squares: readonly (readonly { readonly name: string }[])[];
  readonly #secondNameStarts: boolean;
  #footerStart: Line | undefined;
  #names = 0;

  private constructor([, width, height, starter]: RegExpExecArray, line: number) {
    const options = `size=${width}x${height},k=5`;
    try {
      const { spec, squares } = mnk.start(options).game;
      this.#squares = squares;
      this.#draft.addTag('Game', spec, line);
    } catch (error) {
      throw errorAt(line, (error as Error).message);
    }
    this.#secondNameStarts = starter === '1';
  }

  /** The game that a line begins, if it is a header. */
  static startedBy({ text, number }: Line): PsqGame | undefined {
    const header = HEADER.exec(text);
    return header ? new PsqGame(header, number) : undefined;
  }

  push(line: Line): void {
    // eslint-disable-next-line no-control-regex -- the end-of-file mark of DOS
    const text = line.text.replace(/\x1a/g, '').trim();
    if (text === '') return;
    const move = MOVE.exec(text);
    if (!move) return this.#readFooter({ ...line, text });
    // A move further down shows that what looked like the footer was a damaged move.
    if (this.#footerStart) throw notAMove(this.#footerStart);
    const square = this.#squares[Number(move[2]) - 1]?.[Number(move[1]) - 1];
    if (!square) throw errorAt(line.number, `${quote(text)} is off the board`);
    this.#draft.addMove(square.name, line.number);
  }

  finish(): GameRecord {
    const { tags, ...record } = this.#draft.finish();
    const { Player1, Player2, ...rest } = tags;
    // One name alone cannot be given a seat.
    return { ...record, tags: Player1 && Player2 ? { Player1, Player2, ...rest } : rest };
  }

  #readFooter(line: Line): void {
    const { text, number } = line;
    const isFirst = this.#footerStart === undefined;
    this.#footerStart ??= line;
    const tag = (name: string, value: string): void =>
      this.#draft.addTag(name, printable(value).slice(0, LIMITS.tagLength), number);

    if (CODE.test(text)) return;
    if (isFirst && /^-?\d+\s*,/.test(text) && !/\p{L}{2}/u.test(text)) throw notAMove(line);
    const event = EVENT.exec(text)?.[1];
    if (event !== undefined) return tag('Event', event);
    if (++this.#names > 2) return;
    tag(`Player${this.#secondNameStarts ? 3 - this.#names : this.#names}`, text);
  }
}

const notAMove = ({ text, number }: Line): Error =>
  errorAt(number, `${quote(text)} is not a move; a .psq file has x,y,milliseconds`);
