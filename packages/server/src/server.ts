import type { GameType } from '@inarow/engine';
import { addedGames, addGame } from '@inarow/engine/internal';
import type { FastifyInstance } from 'fastify';
import { once, setMaxListeners } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino, type DestinationStream, type LevelWithSilent } from 'pino';
import { Server } from 'socket.io';
import { Addresses, type AddressOptions } from './addresses.js';
import { createClub } from './club/club.js';
import type { Database } from './database/database.js';
import { openDatabase, type DataPlace } from './database/open.js';
import { Handlers } from './handlers.js';
import { addApi } from './http/api.js';
import { createApp } from './http/app.js';
import { addMonitoring } from './http/monitoring.js';
import { addSite } from './http/site.js';
import { LARGEST_MESSAGE, Limits } from './limits.js';
import { Metrics } from './metrics.js';
import type { BotPool } from './play/bot-job.js';
import { Chores } from './play/chores.js';
import { createPlay } from './play/play.js';
import { serveSockets } from './sockets.js';

export interface ServerOptions extends AddressOptions {
  /** 0 takes any that is free. */
  readonly port: number;
  readonly data: DataPlace;
  readonly bots: BotPool;
  /** The folder of the built web app. */
  readonly site?: string | undefined;
  /** Texts by their path in the site, which go before its files. */
  readonly siteFiles?: ReadonlyMap<string, string> | undefined;
  /** Games from `defineGame`, to be played beside the built-in ones. The bots' threads need them too. */
  readonly games?: readonly GameType[] | undefined;
  /** False lifts the limits on rates and counts. */
  readonly limits?: boolean | undefined;
  /** Where to write the log, as one JSON object on each line. Without it there is none. */
  readonly log?: { readonly to: DestinationStream; readonly level: LevelWithSilent } | undefined;
}

export interface RunningServer {
  /** Where this machine reaches it. */
  readonly address: string;
  /** Where others reach it, or null if it listens only on this machine. */
  readonly publicAddress: string | null;
  /** Answers what is under way, and stops. Clients then connect again by themselves. */
  close(): Promise<void>;
}

/** With these, a client that has vanished is shown as away within 20 seconds. */
const PING = { pingInterval: 10_000, pingTimeout: 10_000 };
const HANDSHAKE_TIMEOUT = 10_000;
/** How long stopping waits for each of its steps, should the database or a client hang. */
const PATIENCE = 2000;

const briefly = (step: Promise<unknown>): Promise<unknown> =>
  Promise.race([step.catch(() => undefined), sleep(PATIENCE, undefined, { ref: false })]);

function socketsOn(app: FastifyInstance, { adapter }: Database, addresses: Addresses): Server {
  const io = new Server(app.server, {
    ...{ ...PING, connectTimeout: HANDSHAKE_TIMEOUT, maxHttpBufferSize: LARGEST_MESSAGE },
    ...{ transports: ['websocket'], serveClient: false, ...(adapter && { adapter }) },
  });
  app.server.prependListener('upgrade', (request) => addresses.stripPrefix(request));
  return io;
}

/** Resolves once the server is listening. A failure to listen keeps Node's `code`. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const log = pino({ level: options.log?.level ?? 'silent' }, options.log?.to ?? process.stderr);
  for (const game of options.games ?? []) {
    // Another server of this process may have added it.
    if (!addedGames().some(({ type }) => type.name === game.name)) addGame(game);
  }
  const addresses = new Addresses(options);
  const database = await openDatabase(options.data, log);
  const app = createApp(addresses, log);
  const io = socketsOn(app, database, addresses);
  const play = createPlay(database, io, options.bots, log);
  const [limits, metrics] = [new Limits(options.limits ?? true), new Metrics()];
  const club = createClub(database, play);
  const handlers = new Handlers({ database, play, club, limits }, metrics, log);
  const chores = new Chores(play, club, database, log);
  const stopper = new AbortController();
  setMaxListeners(0, stopper.signal);
  const parts = { io, database, play, club, handlers, limits, addresses, stopping: stopper.signal };

  async function stop(): Promise<void> {
    stopper.abort();
    await briefly(Promise.all([handlers.stop(), chores.stop(), play.bots.close()]));
    // The last answers are written out before their connections close.
    await sleep(0);
    await briefly(Promise.all([io.close(), app.close()]));
    app.server.closeAllConnections();
    await briefly(play.presence.close());
    await briefly(database.close());
  }

  try {
    serveSockets(parts);
    log.debug({ routes: addApi(app, parts) }, 'the API');
    addMonitoring(app, parts, chores, metrics);
    addSite(app, options.site, options.siteFiles);
    await app.ready();
    await chores.start();
    await once(app.server.listen(options.port, options.host), 'listening');
  } catch (error) {
    await stop();
    throw error;
  }
  addresses.listeningOn((app.server.address() as AddressInfo).port);
  // Whoever started the server prints its address before anything is logged.
  setImmediate(() => log.info({ address: addresses.own, database: database.kind }, 'listening'));

  let stopped: Promise<void> | undefined;
  return {
    address: addresses.own,
    publicAddress: addresses.forOthers,
    close: () => (stopped ??= stop().then(() => log.info('stopped'))),
  };
}
