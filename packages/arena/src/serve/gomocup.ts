import { limitMemory } from '@inarow/ai/internal';
import { mnk, playMoves, type Game, type Position } from '@inarow/engine';
import { isChoice, isSwap, lineRuleOf, openingOf, quote, stonesOf } from '@inarow/engine/internal';
import { readRule, RULE_CODES } from '../gomocup-rules.js';
import { wordsOf } from '../lines.js';
import { writeInfo, type SearchInfo } from '../search-info.js';
import { nameAt, readNumbers, toGomocup } from '../squares.js';
import { GomocupBoard, OPPONENT, OWN, type Stones } from './gomocup-board.js';
import { GomocupClock } from './gomocup-clock.js';
import { moveOn, startUnder } from './gomocup-move.js';
import { playSwap2Turn, swap2Position } from './gomocup-swap2.js';
import { PATIENCE_AT_QUIT, type Dialect } from './server.js';
import type { Service } from './service.js';

/** These end a list of stones that never got its `DONE`. */
const COMMANDS = /^(START|RECTSTART|RESTART|BEGIN|TURN|BOARD|SWAP2BOARD|TAKEBACK|ABOUT|END)\b/i;
/** One more than the largest board holds, which is enough to show that a list is wrong. */
const MOST_LISTED = 401;
/** The stones that the pro and long pro openings govern. */
const PRO_STONES = 3;

/** Asks the served player for a move, in a share of the time that is left for the turn. */
type Think = (position: Position, share?: number) => Promise<string>;

/** What the manager shows to its user. Squares are written as the protocol writes them. */
function messageOf({ game }: Position, info: SearchInfo): string {
  const line = info.line?.map((move) => (isChoice(move) ? move : toGomocup(game, move)));
  return `MESSAGE ${writeInfo({ ...info, line })}`;
}

const isEnd = (line: string): boolean => /^END\b/i.test(line);

/** The engine's side of Gomocup's protocol. A command that is refused leaves the board as it was. */
export class GomocupDialect implements Dialect {
  readonly #service: Service;
  readonly #clock = new GomocupClock();
  #empty: Position | undefined;
  #stones: Stones = new Map();
  /** The value of the last `INFO rule`. It outlasts `START` and `RESTART`. */
  #rule: string;
  /** The lines since `BOARD` or `SWAP2BOARD`, while `DONE` is yet to come. */
  #list: { readonly command: string; readonly lines: string[] } | undefined;

  constructor(service: Service) {
    this.#service = service;
    this.#rule = String(RULE_CODES[lineRuleOf(service.start.game)]);
  }

  async obey(line: string): Promise<void> {
    const { say, server, version } = this.#service;
    const [word = '', ...words] = wordsOf(line);
    const [command, text] = [word.toUpperCase(), words.join(' ')];
    if (command === 'INFO') return this.#note(words);
    if (command === 'END') return server.quit();
    if (this.#list && !COMMANDS.test(line)) return this.#continueList(line);
    if (this.#list) this.refuse(`${this.#list.command} was not ended by DONE`);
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
      case 'SWAP2BOARD':
        this.#list = { command, lines: [] };
        return;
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
    // The protocol's 0 means no limit.
    else if (key.toLowerCase() === 'max_memory') limitMemory(Number(value) || Infinity);
    else if (value !== '') this.#clock.set(key.toLowerCase(), Number(value));
  }

  async #start(sides: readonly number[] | undefined, example: string): Promise<void> {
    if (!sides) throw new Error(`give the size of the board, as in ${example}`);
    const { start, served } = this.#service;
    const empty = mnk.start(`size=${sides.join('x')},k=${start.game.options['k']}`);
    await served.takeUp(this.#likelyGame(empty));
    await served.warmUp();
    this.#clear(empty);
  }

  /** The game to get ready for. A rule that is not played may yet be changed, so it is no error here. */
  #likelyGame({ game }: Position): Game {
    try {
      return startUnder(game, readRule(this.#rule).rule).game;
    } catch {
      return game;
    }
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
    await (command === 'BOARD' ? this.#move(this.#readBoard(lines)) : this.#swap2(lines));
  }

  #readBoard(lines: readonly string[]): Stones {
    let stones: Stones = new Map();
    for (const text of lines) {
      const numbers = readNumbers(text, 3);
      const owner = numbers?.[2] ?? OWN;
      if (owner !== OWN && owner !== OPPONENT) {
        throw new Error(`${quote(text)} must end in 1 for my stone or 2 for the opponent's`);
      }
      stones = this.#with(stones, numbers, owner, text);
    }
    return stones;
  }

  async #move(stones: Stones): Promise<void> {
    const rule = readRule(this.#rule);
    const { game } = startUnder(this.#requireStarted().game, rule.rule);
    const move = await this.#onTheClock((think) =>
      moveOn(new GomocupBoard(game, rule, stones), (position) => think(this.#underPro(position))),
    );
    this.#stones = new Map(stones).set(move, OWN);
    this.#service.say(toGomocup(game, move));
  }

  /** No manager can ask for pro or long pro, so the brain keeps to them if its own game names one. */
  #underPro(position: Position): Position {
    const opening = openingOf(this.#service.start.game);
    const { game, setup, moves } = position;
    const isEarly = setup === null && moves.length < PRO_STONES;
    if (opening === 'free' || isSwap(opening) || !isEarly) return position;
    const played = playMoves(startUnder(game, lineRuleOf(game), opening), moves);
    return played.ok ? played.value : position;
  }

  async #swap2(lines: readonly string[]): Promise<void> {
    const start = startUnder(this.#requireStarted().game, readRule(this.#rule).rule, 'swap2');
    let given: Stones = new Map();
    // The order tells the colours, so an owner, which some managers add, is passed over.
    for (const text of lines) {
      given = this.#with(given, readNumbers(text, 2) ?? readNumbers(text, 3), OWN, text);
    }
    const asked = swap2Position(start, [...given.keys()]);
    const answered = await this.#onTheClock((think) => playSwap2Turn(asked, think));

    // BOARD should come next. If TURN does, its stone is the opponent's, and that tells the colours.
    const stones = stonesOf(answered);
    this.#stones = new Map(
      stones.map((stone, index) => [stone, (stones.length - index) % 2 === 1 ? OWN : OPPONENT]),
    );
    const placed = stones.slice(given.size).map((stone) => toGomocup(start.game, stone));
    this.#service.say(placed.join(' ') || 'SWAP');
  }

  /** Works out one answer within the time for a turn, however many searches that takes. */
  async #onTheClock<Answer>(work: (think: Think) => Promise<Answer>): Promise<Answer> {
    const { say, server, served } = this.#service;
    const { budget } = this.#clock;
    const began = performance.now();
    const spent = (): number => performance.now() - began;
    const answer = await server.search((signal) =>
      work(async (position, share = 1) => {
        await served.takeUp(position.game);
        const time = budget === undefined ? undefined : Math.max(0, budget - spent()) * share;
        return served.think({
          position,
          signal,
          time,
          onInfo: (info) => say(messageOf(position, info)),
        });
      }),
    );
    this.#clock.spend(spent());
    return answer;
  }
}
