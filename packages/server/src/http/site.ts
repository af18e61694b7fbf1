import type { FastifyInstance } from 'fastify';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { refuse } from './send.js';
import { staticFiles } from './static-files.js';

const NOTHING = { code: 'not-found', message: 'there is nothing at that address' } as const;

/** By this tag the web app knows that there is a server, and only then may it connect to one. */
const announcingServer = (page: string): string =>
  page
    .replace("default-src 'none'", "$&; connect-src 'self'")
    .replace('</head>', '  <meta name="inarow-server" content="1" />\n  $&');

/** A browser that has kept the page from a static host at this address must fetch it again. */
const refetchingPage = (worker: string): string =>
  worker.replace(/"?url"?:\s*["`]index\.html["`],\s*"?revision"?:\s*["`]/, '$&server-');

const CHANGES = { 'index.html': announcingServer, 'sw.js': refetchingPage };

/** Serves the built web app from a folder, and answers every address that nothing else does. `texts` are scripts, or take the place of the page. */
export function addSite(
  app: FastifyInstance,
  folder: string | undefined,
  texts: ReadonlyMap<string, string> = new Map(),
): void {
  if (folder === undefined)
    return void app.setNotFoundHandler((_, reply) => refuse(reply, NOTHING));
  const changed = new Map(texts);
  for (const [file, change] of Object.entries(CHANGES)) {
    if (!existsSync(join(folder, file))) continue;
    changed.set(file, change(texts.get(file) ?? readFileSync(join(folder, file), 'utf8')));
  }
  const files = staticFiles(folder, changed);
  app.setNotFoundHandler(({ method, raw }, reply) => {
    if ((method === 'GET' || method === 'HEAD') && files(raw, reply.raw)) reply.hijack();
    else refuse(reply, NOTHING);
  });
}
