import type { Analysis } from '@inarow/ai';
import { newGame, playMoves, type Position } from '@inarow/engine';
import { printable, quote, unwrap } from '@inarow/engine/internal';
import { briefly } from '../briefly.js';
import { wordsOf } from '../lines.js';
import { GAME_OPTION, ugi } from '../outside/ugi.js';
import { PATIENCE_AT_QUIT, type Dialect } from './server.js';
import { shareOfClock, type Service } from './service.js';
import type { Limits } from './served-player.js';

const GO_KEYS = ['movetime', 'depth', 'nodes', 'p1time', 'p2time', 'p1inc', 'p2inc'];
const MOST_DEPTH = 1000;
const MOST_NODES = 1_000_000_000;
const PATIENCE = new Map(Object.entries({ stop: 0, quit: PATIENCE_AT_QUIT }));

function readLimits(words: readonly string[], { turn }: Position): Limits {
  if (words.includes('infinite')) return { time: Infinity };
  const given = new Map<string, number>();
  for (let index = 0; index < words.length; index += 2) {
    const [key, value = ''] = [words[index]!.toLowerCase(), words[index + 1]];
    if (!GO_KEYS.includes(key)) throw new Error(`go has no limit ${quote(key)}`);
    if (!/^-?\d{1,15}$/.test(value)) throw new Error(`${key} needs a number, not ${quote(value)}`);
    given.set(key, Math.max(0, Number(value)));
  }
  const count = (key: string, most: number): number | undefined =>
    given.has(key) ? Math.min(Math.max(1, given.get(key)!), most) : undefined;
  const left = given.get(`p${turn}time`);
  const share = left === undefined ? undefined : shareOfClock(left, given.get(`p${turn}inc`));
  const times = [given.get('movetime'), share].filter((time) => time !== undefined);
  const time = times.length > 0 ? Math.min(...times) : undefined;
  return { time, depth: count('depth', MOST_DEPTH), nodes: count('nodes', MOST_NODES) };
}

function infoLine({ nodes, ms, moves: [best] }: Analysis): string {
  // There are no pawns to count, so the expected score is put on the Elo scale.
  const chance = Math.min(Math.max(best!.chance, 0.001), 0.999);
  const score = Math.round(400 * Math.log10(chance / (1 - chance)));
  return `info score cp ${score} time ${ms} nodes ${nodes} pv ${best!.line.join(' ')}`;
}

function answerTo(question: string, { turn, outcome, previous }: Position): string {
  switch (question) {
    case 'p1turn':
      // A finished game has no turn. Runners expect the seat that did not make the last move.
      return String(turn === null ? previous?.turn !== 1 : turn === 1);
    case 'gameover':
      return String(outcome !== null);
    case 'result':
      return !outcome ? 'none' : outcome.winner === null ? 'draw' : `p${outcome.winner}win`;
    default:
      throw new Error(`query takes p1turn, gameover or result, not ${quote(question)}`);
  }
}

/** The engine's side of the Universal Game Interface. */
export class UgiDialect implements Dialect {
  readonly #service: Service;
  #start: Position;
  #position: Position;
  #isWarm = false;

  constructor(service: Service) {
    this.#service = service;
    this.#start = this.#position = service.start;
  }

  async obey(line: string): Promise<void> {
    const { say, server } = this.#service;
    const [command = '', ...words] = wordsOf(line);
    switch (command.toLowerCase()) {
      case 'ugi':
        return this.#introduce();
      case 'isready':
        return this.#getReady();
      case 'setoption':
        return this.#setOption(words.join(' '));
      case 'uginewgame':
        return this.#setPosition('startpos');
      case 'position':
        return this.#setPosition(words.join(' '));
      case 'query':
        return say(`response ${answerTo(words.join(' '), this.#position)}`);
      case 'go':
        return this.#go(readLimits(words, this.#position));
      case 'stop':
        return;
      case 'quit':
        return server.quit();
      default:
        throw new Error(`unknown command ${quote(command)}`);
    }
  }

  refuse(reason: string): void {
    this.#service.say(`info string error: ${reason}`);
  }

  interject(line: string): boolean {
    if (line.toLowerCase() !== 'isready') return false;
    this.#service.say('readyok');
    return true;
  }

  patience(line: string): number | undefined {
    return PATIENCE.get(wordsOf(line)[0]!.toLowerCase());
  }

  #introduce(): void {
    const { say, version, served, start } = this.#service;
    say(`id name inarow ${version} ${printable(served.name)}`);
    say('id author the inarow authors');
    say(`option name ${GAME_OPTION} type string default ${start.game.spec}`);
    say('ugiok');
  }

  async #getReady(): Promise<void> {
    if (!this.#isWarm) await this.#service.served.warmUp();
    this.#isWarm = true;
    this.#service.say('readyok');
  }

  async #setOption(text: string): Promise<void> {
    const [, name, value = ''] = /^name (.+?)(?: value (.*))?$/.exec(text) ?? [];
    if (name === undefined) throw new Error('write setoption name NAME value VALUE');
    if (name.toLowerCase() !== GAME_OPTION.toLowerCase()) {
      throw new Error(`there is no option ${quote(name)}`);
    }
    const start = newGame(value);
    const problem = ugi.whyUnfit(start);
    if (problem) throw new Error(problem);
    await this.#service.served.takeUp(start.game);
    this.#start = this.#position = start;
    this.#isWarm = false;
  }

  #setPosition(text: string): void {
    const parts = /^(?:startpos|fen\b ?(.*?))(?: ?\bmoves\b(.*))?$/.exec(text);
    if (!parts) throw new Error('write position startpos or position fen DIAGRAM, then any moves');
    const [, fen = '', moves = ''] = parts;
    // No move has a slash, and what is not a diagram is a list of moves.
    const isDiagram = fen.includes('/');
    const start = isDiagram ? newGame(this.#start.game.spec, { board: fen }) : this.#start;
    const opening = isDiagram || fen === 'startpos' ? '' : fen;
    const listed = `${opening} ${moves}`.split(/[\s,]+/).filter(Boolean);
    this.#position = unwrap(playMoves(start, listed));
  }

  async #go(limits: Limits): Promise<void> {
    const { say, server, served } = this.#service;
    const position = this.#position;
    const onProgress = (analysis: Analysis): void => say(infoLine(analysis));
    // Whoever said `go` waits for `bestmove`, so it comes even when there is no move to give.
    let move = 'none';
    try {
      if (position.outcome) throw new Error('the game is over');
      move = await server.search(
        (signal) => served.think({ ...limits, position, signal, onProgress }),
        limits.time === Infinity,
      );
    } catch (error) {
      this.refuse(briefly(error));
    }
    say(`bestmove ${move}`);
  }
}
