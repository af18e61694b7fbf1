import { lookup } from 'mrmime';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, sep } from 'node:path';

interface StaticFile {
  readonly body: Buffer;
  readonly type: string;
  readonly etag: string;
}

/** Answers a request for a file. Returns false, having sent nothing, if there is no such file. */
export type StaticFiles = (request: IncomingMessage, response: ServerResponse) => boolean;

/** The headers of every answer from a server that has the web app. */
export function setSiteHeaders(response: ServerResponse): void {
  response.setHeader('Cache-Control', 'no-cache');
  response.setHeader('X-Content-Type-Options', 'nosniff');
  // Only a page that is isolated from other sites may share memory between its threads.
  response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
  response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
}

function staticFile(name: string, body: Buffer): StaticFile {
  const type = lookup(name) ?? 'application/octet-stream';
  return {
    body,
    type: type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    etag: `"${createHash('sha256').update(body).digest('base64url')}"`,
  };
}

function pathOf({ url = '' }: IncomingMessage): string {
  try {
    return decodeURI(url.split('?')[0]!);
  } catch {
    return '';
  }
}

/**
 * Serves a folder as it is now, with `texts` added to its files or in their place. It is all held in
 * memory, so that a build or an upgrade can replace the folder under a server that is running.
 */
export function staticFiles(folder: string, texts: ReadonlyMap<string, string>): StaticFiles {
  const files = new Map<string, StaticFile>();
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const [file, path] = [join(folder, name), `/${name.replaceAll(sep, '/')}`];
    const isHidden = path.includes('/.');
    if (!isHidden && statSync(file).isFile()) files.set(path, staticFile(name, readFileSync(file)));
  }
  for (const [name, text] of texts) files.set(`/${name}`, staticFile(name, Buffer.from(text)));

  return (request, response) => {
    const path = pathOf(request);
    const file = files.get(path === '/' ? '/index.html' : path);
    if (!file) return false;
    const { body, type, etag } = file;
    // A proxy that compresses a file marks its tag as weak, and the browser sends that back.
    if (request.headers['if-none-match']?.includes(etag)) {
      response.writeHead(304, { ETag: etag }).end();
    } else {
      const headers = { ETag: etag, 'Content-Type': type, 'Content-Length': body.length };
      response.writeHead(200, headers).end(body);
    }
    return true;
  };
}
