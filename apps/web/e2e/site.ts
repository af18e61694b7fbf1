import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';

/** Not the root, so that any address in the build that is not relative fails. */
const SUB_PATH = '/some/where/';

/** The built app, or another build of it that `SITE` names. */
export const DIST = process.env.SITE || fileURLToPath(new URL('../dist', import.meta.url));

/** The most gzipped JavaScript that a first visit may wait for. */
export const FIRST_LOAD_KB = 120;

/** The gzipped size of the site's files at these addresses. */
export const gzippedKb = (urls: readonly string[]): number =>
  urls
    .map((url) => join(DIST, new URL(url).pathname.slice(SUB_PATH.length)))
    .reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;

export interface Site {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the built app on a free loopback port. */
export async function serveSite(
  folder = DIST,
  headers: Record<string, string> = {},
): Promise<Site> {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    response.setHeaders(new Map(Object.entries(headers)));
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    async close() {
      if (!server.listening) return;
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
