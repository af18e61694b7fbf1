import {
  ANSWERS,
  denied,
  PROTOCOL_VERSION,
  type Reply,
  type RequestName,
} from '@inarow/session/online';
import type { Socket } from 'socket.io';
import { CALLS } from './calls.js';
import { Connection } from './connection.js';
import type { Parts } from './parts.js';

const OTHER_VERSION = denied('malformed', 'this server needs another version of inarow');

const isCall = (name: string): name is keyof typeof CALLS => Object.hasOwn(CALLS, name);

const isRequest = (name: unknown): name is RequestName =>
  typeof name === 'string' && Object.hasOwn(ANSWERS, name);

/** Answers the Socket.IO messages of the apps. */
export function serveSockets(parts: Parts): void {
  const { io, handlers, limits, addresses } = parts;
  const refusals = new WeakMap<Socket['conn'], Reply<never>>();

  // A connection is counted from its first byte, whether or not it goes on to say anything.
  io.engine.on('connection', (raw: Socket['conn']) => {
    const counted = limits.connect(addresses.of(raw.request));
    if (counted.ok) raw.once('close', counted.value);
    else refusals.set(raw, counted);
  });

  io.use(({ conn, handshake }, next) => {
    const isSpoken = handshake.auth.protocol === PROTOCOL_VERSION;
    const refusal = refusals.get(conn) ?? (isSpoken ? null : OTHER_VERSION);
    if (!refusal || refusal.ok) return next();
    next(Object.assign(new Error(refusal.error.message), { data: refusal.error }));
  });

  io.on('connection', (socket) => {
    const address = addresses.of(socket.request);
    const connection = new Connection(socket, address, parts);
    socket.on('disconnect', () => connection.end());
    socket.onAny((name: unknown, ...rest: unknown[]) => {
      const acknowledge = rest.at(-1);
      // No app sends a message that cannot be answered.
      if (typeof acknowledge !== 'function') return void socket.disconnect(true);
      const work = async (): Promise<Reply<unknown>> => {
        if (!isRequest(name)) return denied('not-found', 'there is no such request');
        return isCall(name) ? connection.call(CALLS[name], rest[0]) : connection[name](rest[0]);
      };
      void handlers.answer(address, work).then((reply) => acknowledge(reply));
    });
  });
}
