import type { Refusal } from '@inarow/session/online';
import Fastify, { type FastifyError, type FastifyInstance } from 'fastify';
import { createServer } from 'node:http';
import type { Logger } from 'pino';
import type { Addresses } from '../addresses.js';
import { LARGEST_MESSAGE } from '../limits.js';
import { refuse } from './send.js';
import { setSiteHeaders } from './static-files.js';

/** How long a client may take to send a whole request. */
const REQUEST_TIMEOUT = 20_000;
/** Longer than a proxy keeps an idle connection, so that the proxy is the one to close it. */
const KEEP_ALIVE = 75_000;

function refusalFor({ statusCode = 500 }: FastifyError): Refusal {
  if (statusCode === 413) {
    return { code: 'too-large', message: `a body may have ${LARGEST_MESSAGE} bytes at most` };
  }
  return statusCode < 500
    ? { code: 'malformed', message: 'the address or the body is not well formed; a body is JSON' }
    : { code: 'internal', message: 'the server failed; its log has the cause' };
}

/** An HTTP server without routes, whose every error has the API's form. */
export function createApp(addresses: Addresses, log: Logger): FastifyInstance {
  const app = Fastify({
    bodyLimit: LARGEST_MESSAGE,
    return503OnClosing: false,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: (error, _, reply) => void refuse(reply, refusalFor(error)),
    serverFactory: (handle) =>
      createServer(
        { requestTimeout: REQUEST_TIMEOUT, keepAliveTimeout: KEEP_ALIVE },
        (request, response) => {
          setSiteHeaders(response);
          response.setHeader('Referrer-Policy', 'no-referrer');
          // The page's addresses are relative, so they need the slash.
          if (addresses.prefix && request.url === addresses.prefix) {
            return void response.writeHead(308, { Location: `${addresses.prefix}/` }).end();
          }
          addresses.stripPrefix(request);
          handle(request, response);
        },
      ),
  });

  // Whatever its type says, a body is JSON, since curl and Python label one as a form by default.
  app.removeAllContentTypeParsers();
  const parseJson = app.getDefaultJsonParser('remove', 'remove');
  app.addContentTypeParser<string>('*', { parseAs: 'string' }, (request, body, done) =>
    body.trim() === '' ? done(null, {}) : parseJson(request, body, done),
  );

  app.setErrorHandler((error: FastifyError, _, reply) => {
    const refusal = refusalFor(error);
    if (refusal.code === 'internal') log.error({ err: error }, 'a request failed');
    return refuse(reply, refusal);
  });

  // The route is logged and not the address as it was sent, in which a client may have put a token.
  app.addHook('onResponse', ({ method, routeOptions, raw }, { statusCode, elapsedTime }, done) => {
    const route = routeOptions.url;
    const level = route?.startsWith('/api/') ? 'info' : 'debug';
    const entry = { method, route, status: statusCode, ms: Math.round(elapsedTime) };
    log[level]({ ...entry, address: addresses.of(raw) }, 'request');
    done();
  });
  return app;
}
