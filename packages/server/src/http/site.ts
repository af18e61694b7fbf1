import type { FastifyInstance } from 'fastify';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sirv from 'sirv';
import { refuse } from './send.js';

const NOTHING = { code: 'not-found', message: 'there is nothing at that address' } as const;

/** By this tag the web app knows that there is a server, and only then may it connect to one. */
const announcingServer = (page: string): string =>
  page
    .replace("default-src 'none'", "$&; connect-src 'self'")
    .replace('</head>', '  <meta name="inarow-server" content="1" />\n  $&');

/** A browser that has kept the page from a static host at this address must fetch it again. */
const refetchingPage = (worker: string): string =>
  worker.replace(/"?url"?:\s*["`]index\.html["`],\s*"?revision"?:\s*["`]/, '$&server-');

const CHANGED = [
  { file: 'index.html', urls: ['/', '/index.html'], type: 'text/html', change: announcingServer },
  { file: 'sw.js', urls: ['/sw.js'], type: 'text/javascript', change: refetchingPage },
];

/** Serves the built web app from a folder, and answers every address that nothing else does. `texts` are scripts, or take the place of the page. */
export function addSite(
  app: FastifyInstance,
  folder: string | undefined,
  texts: ReadonlyMap<string, string> = new Map(),
): void {
  if (folder === undefined)
    return void app.setNotFoundHandler((_, reply) => refuse(reply, NOTHING));
  for (const { file, urls, type, change } of CHANGED) {
    if (!existsSync(join(folder, file))) continue;
    const text = change(texts.get(file) ?? readFileSync(join(folder, file), 'utf8'));
    for (const url of urls)
      app.get(url, (_, reply) => reply.type(`${type}; charset=utf-8`).send(text));
  }
  for (const [file, text] of texts) {
    if (CHANGED.some((each) => each.file === file)) continue;
    app.get(`/${file}`, (_, reply) => reply.type('text/javascript; charset=utf-8').send(text));
  }
  // sirv lists the folder once, and serves nothing that is not on that list.
  const files = sirv(folder, { etag: true, extensions: [] });
  app.setNotFoundHandler(({ method, raw }, reply) => {
    if (method !== 'GET' && method !== 'HEAD') return void refuse(reply, NOTHING);
    // sirv throws on some malformed ranges, and nothing here is large enough to need one.
    delete raw.headers.range;
    let isMissing = false;
    files(raw, reply.raw, () => void (isMissing = true));
    if (isMissing) refuse(reply, NOTHING);
    else reply.hijack();
  });
}
