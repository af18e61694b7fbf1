/** The process in which a `module:` player runs. It talks on descriptor 3, so the bot may print. */
import { Socket } from 'node:net';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { newGame, seededRandom, type Game, type Player, type Position } from '@inarow/engine';
import { historyOf } from '@inarow/engine/internal';
import { readLines } from './lines.js';
import type { HostRequest } from './outside/module.js';
import { briefly } from './briefly.js';
import { describeModuleError } from './module-error.js';
import { writeInfo } from './search-info.js';

const file = process.argv[2]!;
const channel = new Socket({ fd: 3 });
// The bot's own timers must not keep the process alive.
channel.on('end', () => process.exit()).on('error', () => process.exit());

function reply(word: 'ok' | 'failed' | 'info', text = ''): void {
  channel.write(`${word} ${briefly(text)}\n`);
}

function fail(error: unknown): void {
  console.error(error);
  reply('failed', describeModuleError(error, file));
}

/** What a bot may tell of its search. It is a user's code, so anything may come. */
function report({ score, depth, nodes, line }: Record<string, unknown> = {}): void {
  const whole = (value: unknown): number | undefined =>
    Number.isFinite(value) ? Math.round(value as number) : undefined;
  const cp = whole(score);
  const info = {
    score: cp === undefined ? undefined : { cp },
    depth: whole(depth),
    nodes: whole(nodes),
    line: Array.isArray(line) ? line.map(String) : undefined,
  };
  reply('info', writeInfo(info));
}

// A bot may keep `Math.random` from the moment it loads, so the function stays and its source changes.
let random = Math.random;
Math.random = () => random();

let position: Position;

/** A bot may say which games it knows, so that it is never entered for another. */
interface Bot extends Player {
  supports?(game: Game): unknown;
}

async function serve(player: Bot, request: HostRequest): Promise<void> {
  if ('offer' in request) {
    const { game } = newGame(request.offer);
    const declines = typeof player.supports === 'function' && !(await player.supports(game));
    return declines ? reply('failed', `it does not support ${game.spec}`) : reply('ok');
  }
  if ('game' in request) {
    position = newGame(request.game);
    random = seededRandom(request.seed);
    return reply('ok');
  }
  const { time, clock } = request;
  const { game, board, moves } = request.position;
  if (position.setup !== (board ?? null)) position = newGame(game, { board });
  const slip = position.moves.findIndex((move, index) => move !== moves[index]);
  if (slip >= 0) position = historyOf(position)[slip]!;
  for (const move of moves.slice(position.moves.length)) position = position.play(move);

  const asked = { position, time, clock, report };
  const move: unknown = await player.chooseMove(asked);
  if (typeof move === 'string' || typeof move === 'number') reply('ok', String(move));
  else reply('failed', `illegal move: chooseMove returned ${inspect(move)}`);
}

async function load(): Promise<void> {
  const { default: player } = (await import(pathToFileURL(file).href)) as { default?: Bot };
  if (typeof player?.chooseMove !== 'function') {
    return reply('failed', 'its default export must be an object with a chooseMove function');
  }
  readLines(channel, (line) => void serve(player, JSON.parse(line) as HostRequest).catch(fail));
  reply('ok');
}

load().catch(fail);
