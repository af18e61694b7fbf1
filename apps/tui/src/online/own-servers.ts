// The servers that this program runs for its user's invitations.
import type { RunningServer } from '@inarow/server';
import { writeMatchLink } from '@inarow/session/online';
import { isLoopback, type MatchLink } from '@inarow/session/remote';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { codeOf } from '../cli/files.js';
import { folderStorage, homeFolder } from '../play/storage.js';
import { DEFAULT_PORT } from '../serve/flags.js';
import { startServer } from '../serve/start.js';

/** The links of the matches that were hosted from this data folder, one on a line, newest first. */
const HOSTED = 'hosted.txt';
const MOST_HOSTED = 100;

const isPortTaken = (error: unknown): boolean =>
  error instanceof Error && codeOf(error.cause) === 'EADDRINUSE';

/**
 * A link names a port, so each port has a database of its own. Otherwise a server on one port would run
 * the clocks of games that nobody can reach.
 */
const folderFor = (port: number): string | undefined =>
  port === DEFAULT_PORT ? undefined : join(homeFolder(), 'server', String(port));

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

async function hostedLinks(): Promise<string[]> {
  const bytes = await folderStorage(homeFolder()).read(HOSTED);
  return bytes ? Buffer.from(bytes).toString().trim().split('\n') : [];
}

/** They all keep their matches in the user's data folder, so a later run can go on with any. */
export class OwnServers {
  readonly #running: { readonly lan: boolean; readonly server: RunningServer }[] = [];

  /** The running server that has this address, if there is one. */
  at(address: string): RunningServer | undefined {
    return this.#running
      .map(({ server }) => server)
      .find((server) => [server.address, server.publicAddress].includes(address));
  }

  /** A server for a new invitation. Without a port it takes the usual one, or else any. */
  async start(lan: boolean, port?: number): Promise<RunningServer> {
    const running = this.#running.find((each) => each.lan === lan);
    if (running) return running.server;
    if (port) return this.#start(lan, port);
    let server = port === 0 ? null : await this.#startIfFree(lan, DEFAULT_PORT);
    while (!server) server = await this.#startIfFree(lan, await freePort());
    return server;
  }

  /** Notes that a match is hosted here, so that `reach` can bring its server back. */
  async remember(link: string): Promise<void> {
    const storage = folderStorage(homeFolder());
    await storage.exclusive(async () => {
      const links = [link, ...(await hostedLinks())].slice(0, MOST_HOSTED);
      await storage.write(HOSTED, `${links.join('\n')}\n`);
    });
  }

  /** Where to open a link. If it was hosted here and its port is free, its server is started again. */
  async reach(link: MatchLink): Promise<MatchLink> {
    const hosted = await hostedLinks().catch((): string[] => []);
    if (!hosted.includes(writeMatchLink(link))) return link;
    const port = Number(new URL(link.server).port || 80);
    const server =
      this.at(link.server) ?? (await this.#startIfFree(!isLoopback(link.server), port));
    return server ? { ...link, server: server.address } : link;
  }

  async close(): Promise<void> {
    await Promise.all(this.#running.splice(0).map(({ server }) => server.close()));
  }

  async #start(lan: boolean, port: number): Promise<RunningServer> {
    const server = await startServer({ lan, port, data: folderFor(port) });
    this.#running.push({ lan, server });
    return server;
  }

  async #startIfFree(lan: boolean, port: number): Promise<RunningServer | null> {
    try {
      return await this.#start(lan, port);
    } catch (error) {
      if (isPortTaken(error)) return null;
      throw error;
    }
  }
}
