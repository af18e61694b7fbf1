import { mnk, type Position } from '@inarow/engine';
import { quote } from '@inarow/engine/internal';
import { wordsOf } from '../lines.js';
import { nameAt, readNumbers, toGomocup } from '../squares.js';
import { OPPONENT, OWN, positionOf, type Stones } from './gomocup-board.js';
import { GomocupClock } from './gomocup-clock.js';
import { PATIENCE_AT_QUIT, type Dialect } from './server.js';
import type { Service } from './service.js';

/** These end a list of stones that never got its `DONE`. */
const COMMANDS = /^(START|RECTSTART|RESTART|BEGIN|TURN|BOARD|TAKEBACK|ABOUT|END)\b/i;
/** One more than the largest board holds, which is enough to show that a list is wrong. */
const MOST_LISTED = 401;

const isEnd = (line: string): boolean => /^END\b/i.test(line);

/** The engine's side of Gomocup's protocol. A command that is refused leaves the board as it was. */
export class GomocupDialect implements Dialect {
  readonly #service: Service;
  readonly #clock = new GomocupClock();
  #empty: Position | undefined;
  #stones: Stones = new Map();
  #rule = '0';
  /** The lines since `BOARD` or `SWAP2BOARD`, while `DONE` is yet to come. */
  #list: { readonly command: string; readonly lines: string[] } | undefined;

  constructor(service: Service) {
    this.#service = service;
  }

  async obey(line: string): Promise<void> {
    const { say, server, version } = this.#service;
    const [word = '', ...words] = wordsOf(line);
    const [command, text] = [word.toUpperCase(), words.join(' ')];
    if (command === 'INFO') return this.#note(words);
    if (command === 'END') return server.quit();
    if (this.#list && !COMMANDS.test(line)) return this.#continueList(line);
    if (this.#list?.command === 'BOARD') this.refuse('BOARD was not ended by DONE');
    this.#list = undefined;

    switch (command) {
      case 'START':
        return this.#start(readNumbers(text, 1) ?? readNumbers(text, 2), 'START 15');
      case 'RECTSTART':
        return this.#start(readNumbers(text, 2), 'RECTSTART 20,15');
      case 'RESTART':
        return this.#clear(this.#requireStarted());
      case 'BEGIN':
        if (this.#stones.size > 0) throw new Error('the game has begun; send RESTART first');
        return this.#move(this.#stones);
      case 'TURN':
        return this.#move(this.#with(this.#stones, readNumbers(text, 2), OPPONENT, text));
      case 'TAKEBACK':
        return this.#takeBack(text);
      case 'ABOUT':
        return say(`name="inarow", version="${version}", author="the inarow authors"`);
      case 'BOARD':
        this.#list = { command, lines: [] };
        return;
      case 'SWAP2BOARD':
        this.#list = { command, lines: [] };
        return say('UNKNOWN the Swap2 opening is not played');
      default:
        return say(`UNKNOWN command ${quote(word)}`);
    }
  }

  refuse(reason: string): void {
    this.#service.say(`ERROR ${reason}`);
  }

  patience(line: string): number | undefined {
    return isEnd(line) ? PATIENCE_AT_QUIT : undefined;
  }

  cancels(line: string): boolean {
    return isEnd(line);
  }

  /** `INFO` never gets an answer, so a rule that we do not play is refused at the next move. */
  #note([key = '', value = '']: readonly string[]): void {
    if (key.toLowerCase() === 'rule') this.#rule = value;
    else if (value !== '') this.#clock.set(key.toLowerCase(), Number(value));
  }

  async #start(sides: readonly number[] | undefined, example: string): Promise<void> {
    if (!sides) throw new Error(`give the size of the board, as in ${example}`);
    const { start, served } = this.#service;
    const empty = mnk.start(`size=${sides.join('x')},k=${start.game.options['k']}`);
    await served.takeUp(empty.game);
    await served.warmUp();
    this.#clear(empty);
  }

  #clear(empty: Position): void {
    [this.#empty, this.#stones] = [empty, new Map()];
    this.#clock.restart();
    this.#service.say('OK');
  }

  #requireStarted(): Position {
    if (!this.#empty) throw new Error('there is no board yet; send START first');
    return this.#empty;
  }

  #squareAt(numbers: readonly number[] | undefined, text: string): string {
    const { game } = this.#requireStarted();
    if (!numbers) throw new Error(`cannot read ${quote(text)}`);
    const square = nameAt(game, numbers[0]!, numbers[1]!);
    if (!square) throw new Error(`${quote(text)} is off the board`);
    return square;
  }

  #with(stones: Stones, at: readonly number[] | undefined, owner: number, text: string): Stones {
    const square = this.#squareAt(at, text);
    if (stones.has(square)) throw new Error(`${quote(text)} is on a square that is taken`);
    return new Map(stones).set(square, owner);
  }

  #takeBack(text: string): void {
    const stones = new Map(this.#stones);
    if (!stones.delete(this.#squareAt(readNumbers(text, 2), text))) {
      throw new Error(`there is no stone on ${quote(text)}`);
    }
    this.#stones = stones;
    this.#service.say('OK');
  }

  async #continueList(line: string): Promise<void> {
    const { command, lines } = this.#list!;
    if (line.toUpperCase() !== 'DONE') {
      if (lines.length < MOST_LISTED) lines.push(line);
      return;
    }
    this.#list = undefined;
    if (command !== 'BOARD') return;
    let stones: Stones = new Map();
    for (const text of lines) {
      const numbers = readNumbers(text, 3);
      const owner = numbers?.[2] ?? OWN;
      if (owner !== OWN && owner !== OPPONENT) {
        throw new Error(`${quote(text)} must end in 1 for my stone or 2 for the opponent's`);
      }
      stones = this.#with(stones, numbers, owner, text);
    }
    await this.#move(stones);
  }

  async #move(stones: Stones): Promise<void> {
    const began = performance.now();
    const { server, served, say } = this.#service;
    const position = positionOf(this.#requireStarted(), stones);
    if (!/^0+$/.test(this.#rule)) {
      throw new Error(
        `rule ${quote(this.#rule)} is not played, only rule 0: a longer line wins too`,
      );
    }
    const time = this.#clock.budget;
    const move = await server.search((signal) => served.think({ position, signal, time }));
    this.#stones = new Map(stones).set(move, OWN);
    this.#clock.spend(performance.now() - began);
    say(toGomocup(position.game, move));
  }
}
