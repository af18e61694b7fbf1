import { InarowError } from '@inarow/engine';
import { quote, unwrap } from '@inarow/engine/internal';
import type * as Server from '@inarow/server';
import { readServerAddress } from '@inarow/session/online';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isIP } from 'node:net';
import { fileURLToPath } from 'node:url';
import { codeOf, fileProblem } from '../cli/files.js';
import { warn } from '../cli/run.js';
import { distFile } from '../dist.js';
import { loadedGames } from '../own-games/loaded.js';
import { siteWithGames } from '../own-games/site.js';
import { makeFolder } from '../play/storage.js';
import { dataPlace } from './data-place.js';
import type { ServeFlags } from './flags.js';

const PROXY_GROUPS = ['loopback', 'linklocal', 'uniquelocal'];

/** The server is a bundle of its own, so that no other command pays for loading it. */
export const loadServer = (): typeof Server =>
  createRequire(import.meta.url)(fileURLToPath(distFile('server/index.js'))) as typeof Server;

function prepareFolder(folder: string): void {
  try {
    makeFolder(folder);
    // SQLite would give only a number for this.
    accessSync(folder, constants.W_OK);
  } catch (cause) {
    throw new Error(`cannot write to the folder ${folder}: ${fileProblem(cause)}`, { cause });
  }
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder`);
}

function readProxy(given: string): string {
  const [, address = '', bits = '1'] = /^([^/]*)(?:\/(\d{1,3}))?$/.exec(given.trim()) ?? [];
  const isRange = Number(bits) >= 1 && Number(bits) <= ({ 4: 32, 6: 128 }[isIP(address)] ?? 0);
  if (isRange || PROXY_GROUPS.includes(given.trim())) return given.trim();
  const forms = 'loopback, an address, or a range such as 10.0.0.0/8';
  throw new InarowError('bad-argument', `--trust-proxy takes ${forms}, not ${quote(given)}`);
}

function explained(error: unknown, host: string, port: number): unknown {
  const { syscall } = error as NodeJS.ErrnoException;
  if (syscall !== 'listen' && syscall !== 'getaddrinfo') return error;
  if (codeOf(error) === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo') {
    return new InarowError('bad-argument', `${quote(host)} is not an address of this machine`);
  }
  const problem =
    codeOf(error) === 'EADDRINUSE'
      ? `port ${port} is in use; stop what is using it, or choose another with --port`
      : `cannot listen on port ${port}: ${fileProblem(error)}`;
  return new Error(problem, { cause: error });
}

/** Starts a server in this process. It logs to standard error if it is given a `logLevel`. */
export async function startServer(flags: ServeFlags): Promise<Server.RunningServer> {
  const { port, lan, limits, logLevel } = flags;
  // Node would take an empty address for all of them.
  const host = lan ? '0.0.0.0' : flags.host || '127.0.0.1';
  const url = flags.url === undefined ? undefined : unwrap(readServerAddress(flags.url));
  const trustProxy = flags.trustProxy?.split(',').map(readProxy);
  const data = dataPlace(flags);
  if ('folder' in data) prepareFolder(data.folder);
  const site = existsSync(distFile('web/index.html')) ? fileURLToPath(distFile('web')) : undefined;
  const log = logLevel && { to: process.stderr, level: logLevel };
  const games = loadedGames().map(({ type }) => type);
  const { files: siteFiles, problems = [] } = site === undefined ? {} : siteWithGames();
  for (const problem of log ? problems : [])
    warn(`${problem}. It can be played only in a terminal`);
  const server = loadServer();
  const bots = server.threadPool(distFile('bot-worker.js'));
  try {
    return await server.startServer({
      ...{ host, port, url, trustProxy, data, limits, log },
      ...{ bots, site, siteFiles, games },
    });
  } catch (error) {
    throw explained(error, host, port);
  }
}
