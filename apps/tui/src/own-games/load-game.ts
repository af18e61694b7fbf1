import { describeModuleError } from '@inarow/arena';
import { InarowError, type GameType } from '@inarow/engine';
import { checkGameForApps, printable, reasonOf } from '@inarow/engine/internal';
import { statSync } from 'node:fs';
import { fileProblem } from '../cli/files.js';
import { loadSources, readSources } from './loaded.js';
import type { Source } from './sources.js';

/** Enough to catch the usual slips, and too few to keep anyone waiting. */
const CHECKED_GAMES = 10;
/** A game on a larger board is both longer and slower to check, so it is played fewer times. */
const SMALL_BOARD = 100;

/** `module:FILE`, and perhaps `:option=value,...`. A Windows path has a colon too, but no `=`. */
const SPEC = /^\s*module:(.*?)(?::(\w+=[^/\\]*))?$/is;

const refusal = (message: string, cause?: unknown): InarowError =>
  new InarowError('bad-argument', printable(message), { cause });

function sourcesOf(file: string): Source[] {
  if (file === '') throw refusal('a file must follow module:');
  if (/\.[cm]?ts$/.test(file)) throw refusal(`${file} is TypeScript; compile it to JavaScript`);
  try {
    if (statSync(file).isFile()) return readSources(file);
  } catch (error) {
    const isOfDisk = 'syscall' in Object(error);
    throw refusal(isOfDisk ? `cannot read ${file}: ${fileProblem(error)}` : reasonOf(error), error);
  }
  throw refusal(`${file} is not a file`);
}

/** A rule that is broken has no line to point at, but an error in the game's own code has. */
function describe(error: unknown, file: string): string {
  const isRefusal = error instanceof Error && error.name === 'InarowError';
  let thrown = isRefusal ? error.cause : error;
  // What a rule throws has been wrapped, and only the original has the game's file in its stack.
  if (thrown instanceof Error && /^.+:\d+: /.test(thrown.message)) thrown = thrown.cause ?? thrown;
  const described = thrown === undefined ? '' : describeModuleError(thrown, file);
  if (!/^.+:\d+: /.test(described)) return `${file}: ${isRefusal ? error.message : described}`;
  const moves = isRefusal ? / \((at the start|after [^()]*)\)$/.exec(error.message) : null;
  return described + (moves?.[0] ?? '');
}

/** Loads and checks the game that `module:FILE` names, and gives its ordinary spec. */
export async function loadGame(spec: string): Promise<string> {
  const [, name = '', options] = SPEC.exec(spec)!;
  const file = name.trim().replace(/^(["'])(.*)\1$/, '$2');
  const sources = sourcesOf(file);
  try {
    const type: GameType = await loadSources(sources);
    const { spec, squares } = type.start(options).game;
    const share = Math.min(1, SMALL_BOARD / squares.flat().length) ** 2;
    checkGameForApps(type, { games: Math.ceil(CHECKED_GAMES * share), options: options ?? '' });
    return spec;
  } catch (error) {
    throw refusal(describe(error, file), error);
  }
}
