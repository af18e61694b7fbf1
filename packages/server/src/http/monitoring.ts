import type { FastifyInstance } from 'fastify';
import type { Metrics } from '../metrics.js';
import type { Parts } from '../parts.js';
import type { Chores } from '../play/chores.js';
import { refuse } from './send.js';

/** `/healthz` and `/metrics`. */
export function addMonitoring(
  app: FastifyInstance,
  { play, limits, stopping }: Parts,
  chores: Chores,
  metrics: Metrics,
): void {
  metrics.gauge('inarow_connections', 'Sockets and waiting requests', () => limits.connections);
  metrics.gauge(
    'inarow_followed_matches',
    'Matches with a connection here',
    () => play.audience.size,
  );
  metrics.gauge('inarow_bot_searches', 'Searches that run or wait here', () => play.bots.size);
  metrics.gauge(
    'inarow_database_up',
    '1 while the database can be written',
    () => +chores.isHealthy,
  );
  metrics.gauge('inarow_open_matches', 'Matches that are not over, in the whole database', () =>
    play.rows.countOpen().catch(() => NaN),
  );

  app.get('/metrics', async (_, reply) =>
    reply.type(metrics.registry.contentType).send(await metrics.text()),
  );
  app.get('/healthz', (_, reply) => {
    if (chores.isHealthy && !stopping.aborted) return reply.send({ status: 'ok' });
    const message = stopping.aborted ? 'the server is stopping' : 'the database cannot be written';
    return refuse(reply, { code: 'unavailable', message, retryAfter: 1 });
  });
}
