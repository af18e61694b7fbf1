import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

/** Not the root, so that any address in the build that is not relative fails. */
const SUB_PATH = '/some/where/';

/** The built app, or another build of it that `SITE` names. */
export const DIST = process.env.SITE || fileURLToPath(new URL('../dist', import.meta.url));

export interface Site {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the built app on a free loopback port. */
export async function serveSite(folder = DIST): Promise<Site> {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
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
