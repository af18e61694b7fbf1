// The games that this run has loaded from files, and how its threads and processes come by them.
import type { GameType } from '@inarow/engine';
import { addGame } from '@inarow/engine/internal';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { getEnvironmentData, isMainThread, setEnvironmentData } from 'node:worker_threads';
import { distFile } from '../dist.js';
import type * as Loader from './loader.js';
import type { Source } from './sources.js';

/** The name under which a thread inherits the sources, and a process their paths. */
const HANDED_DOWN = 'INAROW_LOADED_GAMES';

export interface LoadedGame {
  readonly type: GameType;
  /** The game's own file first. */
  readonly sources: readonly Source[];
}

const loaded: LoadedGame[] = [];

export const loadedGames = (): readonly LoadedGame[] => loaded;

const loader = (): typeof Loader =>
  createRequire(import.meta.url)(fileURLToPath(distFile('own-games/loader.cjs'))) as typeof Loader;

export const readSources = (path: string): Source[] => loader().readSources(path);

/** Runs a game's files, unless that has been done, and makes the game known to every spec. */
export async function loadSources(sources: readonly Source[]): Promise<GameType> {
  const known = loaded.find((game) => game.sources[0]!.url === sources[0]!.url);
  if (known) return known.type;
  const exported = await loader().importDefault(sources, distFile('own-games/'));
  const type = addGame(exported, (error) => loader().withPlace(error, sources));
  loaded.push({ type, sources });

  // A thread gets the text, so that an edit during a game cannot give it other rules.
  const all = loaded.map((game) => game.sources);
  setEnvironmentData(HANDED_DOWN, all);
  process.env[HANDED_DOWN] = JSON.stringify(all.map(([first]) => fileURLToPath(first!.url)));
  return type;
}

/** Loads the games of the command that started this thread or process. */
export async function inheritGames(): Promise<void> {
  const inherited = isMainThread
    ? (JSON.parse(process.env[HANDED_DOWN] ?? '[]') as string[]).map(readSources)
    : ((getEnvironmentData(HANDED_DOWN) ?? []) as Source[][]);
  for (const sources of inherited) await loadSources(sources);
}
