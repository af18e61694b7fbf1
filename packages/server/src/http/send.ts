import { STATUSES, type Refusal } from '@inarow/session/online';
import type { FastifyReply } from 'fastify';

export function refuse(reply: FastifyReply, { code, message, retryAfter }: Refusal): FastifyReply {
  if (retryAfter !== undefined) reply.header('Retry-After', retryAfter);
  if (code === 'unknown-token') reply.header('WWW-Authenticate', 'Bearer');
  return reply.code(STATUSES[code]).type('application/json').send({ error: { code, message } });
}
