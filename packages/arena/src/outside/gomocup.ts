import { mnk, type Position } from '@inarow/engine';
import { briefly } from '../briefly.js';
import { nameAt, readNumbers, toGomocup } from '../squares.js';
import { splitCommand } from './command.js';
import { DEFAULT_TIME, SET_UP_TIME, type Link, type Protocol, type Turn } from './protocol.js';

/** What `time_left` is when a match has no clock. */
const UNLIMITED = 2_147_483_647;

const whyNotGomocup = (start: Position): string | null =>
  start.is(mnk) && start.game.seats === 2 ? null : 'Gomocup is for k in a row with two seats';

const send = ({ program }: Link, ...lines: readonly string[]): void =>
  program.sendEndedBy('\r\n', lines);

function requireNoRefusal(line: string): void {
  if (/^(ERROR|UNKNOWN)\b/i.test(line)) throw new Error(`answered ${briefly(line)}`);
}

function expectOk({ program, margin }: Link): Promise<true> {
  return program.expect('OK', SET_UP_TIME + margin, (line) => {
    requireNoRefusal(line);
    return /^OK\b/i.test(line) || undefined;
  });
}

function request({ position, known }: Turn): string[] {
  const { game, moves, lastMove, turn } = position;
  if (lastMove === null) return ['BEGIN'];
  if (known?.moves.length === moves.length - 1) return [`TURN ${toGomocup(game, lastMove)}`];
  const stones = moves.map(
    (move) => `${toGomocup(game, move)},${position.at(move) === turn ? 1 : 2}`,
  );
  return ['BOARD', ...stones, 'DONE'];
}

/** The protocol of the Gomocup tournament. It gives the board's size, but cannot give k. */
export const gomocup: Protocol = {
  setsPositions: true,
  whyUnfit: whyNotGomocup,
  launch: (text) => ({ command: splitCommand(text) }),

  async greet(link) {
    const { width, height } = link.game.rules.grid!;
    send(link, width === height ? `START ${width}` : `RECTSTART ${width},${height}`);
    await expectOk(link);
    send(link, 'INFO rule 0', 'INFO game_type 1', 'INFO timeout_match 0');
  },

  async newGame(link, { isFirst }) {
    if (isFirst) return true;
    send(link, 'RESTART');
    return expectOk(link);
  },

  move(link, turn) {
    const { time = DEFAULT_TIME } = turn;
    send(link, `INFO timeout_turn ${time}`, `INFO time_left ${UNLIMITED}`, ...request(turn));
    return link.program.expect('move', time + link.margin, (line) => {
      requireNoRefusal(line);
      const suggestion = /^SUGGEST\s+(.*)/i.exec(line)?.[1];
      if (suggestion) send(link, `PLAY ${suggestion}`);
      const [x, y] = readNumbers(line, 2) ?? [];
      return x === undefined ? undefined : requireSquare(nameAt(link.game, x, y!), line);
    });
  },

  farewell: (link) => send(link, 'END'),
};

export function requireSquare(name: string | undefined, answer: string): string {
  if (name === undefined) throw new Error(`illegal move: ${briefly(answer)} is off the board`);
  return name;
}
