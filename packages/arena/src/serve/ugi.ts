import { newGame, playMoves, type Position } from '@inarow/engine';
import { printable, quote, unwrap } from '@inarow/engine/internal';
import { briefly } from '../briefly.js';
import { wordsOf } from '../lines.js';
import { GAME_OPTION, ugi } from '../outside/ugi.js';
import { writeInfo, type SearchInfo } from '../search-info.js';
import { PATIENCE_AT_QUIT, type Dialect } from './server.js';
import type { Service } from './service.js';
import { readLimits } from './ugi-limits.js';

const PATIENCE = new Map(Object.entries({ stop: 0, quit: PATIENCE_AT_QUIT }));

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
        return this.#go(words);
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

  async #go(words: readonly string[]): Promise<void> {
    const { say, server, served } = this.#service;
    const position = this.#position;
    const { limits, problem } = readLimits(words, position);
    if (problem) this.refuse(problem);
    const onInfo = (info: SearchInfo): void => say(`info ${writeInfo(info)}`);
    // Whoever said `go` waits for `bestmove`, so it comes even when there is no move to give.
    let move = 'none';
    try {
      if (position.outcome) throw new Error('the game is over');
      move = await server.search(
        (signal) => served.think({ ...limits, position, signal, onInfo }),
        limits.time === Infinity,
      );
    } catch (error) {
      this.refuse(briefly(error));
    }
    say(`bestmove ${move}`);
  }
}
