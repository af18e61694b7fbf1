import { attempt } from '../errors.js';
import { mnk } from '../games/mnk/mnk.js';
import type { GameRecord, ReadOptions } from '../records/record.js';
import type { Size } from '../squares.js';
import { errorAt } from '../syntax/limits.js';
import type { Line } from '../syntax/lines.js';
import { addMove, CODE, endingOfCode, MOVE, nameOn, notAMove, tidied } from './piskvork.js';
import { readRuleNames } from './rule-names.js';
import type { Step } from './steps.js';
import { lostByMover, recordOfStones, type Ending, type StoneGame } from './stones.js';
import { warning, withWarnings } from './warnings.js';

/** The board's size, the two players' levels, and which of the two starts. */
const HEADER =
  /^piskvorky\s+(\d+)\s*[x×]\s*(\d+)(?:\s*[,;\t]\s*(\d+\s*:\s*\d+)(?:\s*[,;\t]\s*(\d+))?)?$/i;
/** The result, and the tournament's name. inarow writes `*` for a game that goes on. */
const VERDICT = /^([012*])\s*[,;\t]\s*(.*\p{L}.*)$/u;
const LEVELS_OF_THE_JUDGE = '11:11';

/**
 * A game in the `.psq` format of Gomocup and its manager, Piskvork:
 *
 *     Piskvorky 15x15, 11:11, 0
 *     8,8,120            the moves, from 1 at the top left
 *     pbrain-first.exe   a footer, all of it optional
 *     pbrain-second.exe
 *     -1                 an error code
 *     1,Renju            the result, and the tournament, whose name gives the rule
 */
export class PsqGame {
  readonly #options: ReadOptions;
  readonly #line: number;
  readonly #size: Size;
  readonly #secondNameStarts: boolean;
  readonly #isFromJudge: boolean;
  readonly #steps: Step[] = [];
  readonly #times: number[] = [];
  readonly #names: string[] = [];
  #footerStart: Line | undefined;
  #event: string | undefined;
  #ending: Ending | null = null;
  /** The result as the last line has it. */
  #digit: number | undefined;

  private constructor(header: RegExpExecArray, line: number, options: ReadOptions) {
    const [, width, height, levels, starter] = header;
    const board = attempt(() => mnk.start(`size=${width}x${height}`));
    if (!board.ok) throw errorAt(line, board.error.message);
    this.#options = options;
    this.#line = line;
    this.#size = { width: Number(width), height: Number(height) };
    this.#secondNameStarts = starter === '1';
    this.#isFromJudge = levels === LEVELS_OF_THE_JUDGE;
  }

  /** The game that a line begins, if it is a header. */
  static startedBy(line: Line, options: ReadOptions): PsqGame | undefined {
    const header = /^\W{0,99}piskvorky/i.test(line.text) && HEADER.exec(tidied(line).text);
    return header ? new PsqGame(header, line.number, options) : undefined;
  }

  push(written: Line): void {
    const line = tidied(written);
    if (line.text === '') return;
    const move = MOVE.exec(line.text);
    if (!move) return this.#readFooter(line);
    // A move further down shows that what looked like the footer was a damaged move.
    if (this.#footerStart) throw notAMove(this.#footerStart, '.psq');
    addMove(this.#steps, line, this.#size, 1);
    this.#times.push(Number(move[3] ?? 0));
  }

  finish(): GameRecord {
    // One name alone cannot be given a seat.
    const names = this.#names.length < 2 ? [] : this.#names;
    const event = this.#event;
    const game: StoneGame = {
      line: this.#line,
      size: this.#size,
      // The name of a tournament may mention a "pro" without meaning the opening.
      named: {
        ...readRuleNames(event ?? ''),
        ...(!event?.includes(',') && { opening: undefined }),
      },
      steps: this.#steps,
      names: this.#secondNameStarts ? names.toReversed() : names,
      tags: event === undefined ? {} : { Event: event },
      ending: this.#ending,
    };
    const record = recordOfStones(game, this.#options);
    const isOverruled =
      record.termination === 'forfeit' && !record.warnings && record.result !== this.#digit;
    const doubt = `the last line says that player ${this.#digit} won, but Gomocup counts players from the end of the opening, so the game was read as lost by the player to move`;
    return withWarnings(record, isOverruled && this.#digit ? [warning(doubt)] : []);
  }

  #readFooter(line: Line): void {
    const { text, number } = line;
    const isFirst = this.#footerStart === undefined;
    this.#footerStart ??= line;
    if (CODE.test(text)) {
      this.#ending ??= endingOfCode(line, this.#steps.length);
      return;
    }
    if (isFirst && /^-?\d+\s*[,; ]/.test(text) && !/\p{L}{2}/u.test(text)) {
      throw notAMove(line, '.psq');
    }
    const [, result, event] = VERDICT.exec(text) ?? [];
    if (event !== undefined) {
      this.#event = nameOn({ text: event, number });
      if (result === '*') return;
      this.#digit = Number(result);
      this.#ending = this.#endingOf(this.#digit, number);
    } else if (this.#names.length < 2) {
      this.#names.push(nameOn(line));
    }
  }

  /**
   * Gomocup's judge counts the players from the first to move after the opening, whose stones have
   * no time. So after an opening of odd length its digit is not the colour. But it ends a game early
   * only when the player to move fails, by time, a crash or a forbidden move.
   */
  #endingOf(digit: number, line: number): Ending {
    if (digit === 0) return { winner: 'draw', termination: null, isRough: true, line };
    const stones = this.#steps.length;
    const failed = lostByMover(stones, 'forfeit', line);
    const firstTimed = this.#times.findIndex((time) => time !== 0);
    const mayBeReversed = firstTimed < 0 ? stones % 2 === 1 : firstTimed > 0;
    if (this.#isFromJudge && (mayBeReversed || failed.winner === digit)) return failed;
    return { winner: digit, termination: null, isRough: true, line };
  }
}
