import type { Position } from '@inarow/engine';
import { quote } from '@inarow/engine/internal';
import { safelyWithin } from '../clock.js';
import { CODINGAME } from '../outside/codingame.js';
import { nameAt, readNumbers, toCodingame } from '../squares.js';
import type { Dialect } from './server.js';
import type { Service } from './service.js';

/** Starting Node and loading the bot are charged to the first turn, so it keeps most of it back. */
const FIRST_TURN_TIME = 0.4 * CODINGAME.firstTurn;
const NO_MOVE = /^-1[\s,]+-1$/;

/** A turn's input so far: the opponent's move, then how many moves there are, then each of them. */
interface Reading {
  readonly position: Position;
  count?: number;
  readonly listed: string[];
}

/** The bot's side of CodinGame's protocol. That has no errors, so ours go to standard error. */
export class CodingameDialect implements Dialect {
  readonly #service: Service;
  #position: Position;
  #reading: Reading | undefined;

  constructor(service: Service) {
    this.#service = service;
    this.#position = service.start;
  }

  async obey(line: string): Promise<void> {
    const reading = this.#reading;
    const [count] = readNumbers(line, 1) ?? [];
    if (NO_MOVE.test(line)) {
      this.#reading = { position: this.#service.start, listed: [] };
    } else if (reading?.count !== undefined) {
      if (reading.listed.push(this.#squareOf(line)) === reading.count) await this.#move(reading);
    } else if (reading && count !== undefined) {
      if (count < 1 || count > this.#position.game.squares.flat().length) {
        throw new Error(`there cannot be ${count} moves to choose from`);
      }
      reading.count = count;
    } else {
      this.#reading = { position: this.#position.play(this.#squareOf(line)), listed: [] };
    }
  }

  refuse(reason: string): void {
    this.#service.complain(reason);
  }

  #squareOf(line: string): string {
    const [row = -1, column = -1] = readNumbers(line, 2) ?? [];
    const square = nameAt(this.#position.game, column, row);
    if (!square) throw new Error(`${quote(line)} is not a row and a column of the board`);
    return square;
  }

  async #move({ position, listed }: Reading): Promise<void> {
    const { server, served, say, complain } = this.#service;
    const { game, moves } = position;
    this.#reading = undefined;
    const time = moves.length < 2 ? FIRST_TURN_TIME : safelyWithin(CODINGAME.laterTurns);
    let move = await server.search((signal) => served.think({ position, signal, time }));
    if (!listed.includes(move)) {
      complain(`the moves listed are not those of ${game.spec}; name the game being played`);
      move = listed.find((other) => position.legalMoves.includes(other)) ?? move;
    }
    this.#position = position.play(move);
    say(toCodingame(game, move));
  }
}
