import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import { SIGNED_OUT } from '../content/club.js';
import {
  ANSWERS,
  ATTENDANCE,
  PROTOCOL_VERSION,
  UPDATE,
  type Answer,
  type Attendance,
  type RequestName,
  type Requests,
  type Update,
} from '../online/protocol.js';
import { denied, granted, STATUSES, type RefusalCode, type Reply } from '../online/reply.js';
import { amount, text } from '../online/shapes.js';

/** A request that takes longer than this is taken for a sign that the connection is dead. */
const PATIENCE = 4000;
const CONNECT_TIMEOUT = 8000;
const FIRST_RETRY = 250;
const SLOWEST_RETRY = 3000;

const REFUSAL = v.object({
  // A later server may know more codes.
  code: v.fallback(v.picklist(Object.keys(STATUSES) as RefusalCode[]), 'not-now'),
  message: text(500),
  retryAfter: v.nullish(amount),
});

const REPLY = v.variant('ok', [
  v.object({ ok: v.literal(true), value: v.unknown() }),
  v.object({ ok: v.literal(false), error: REFUSAL }),
]);

export const UNREADABLE = denied('internal', 'the server sent something that inarow cannot read');

/** Stands for a reply that never came, so the request may or may not have been carried out. */
export const NO_REPLY = denied('unavailable', 'the server does not answer');

export interface ChannelListener {
  connected(): void;
  /** Also called for each attempt to connect that fails, with the server's reason if it gave one. */
  cutOff(reason: string | null): void;
  updated(update: Update): void;
  attended(attendance: Attendance): void;
}

function readReply<Name extends RequestName>(name: Name, raw: unknown): Reply<Answer<Name>> {
  const reply = v.safeParse(REPLY, raw);
  if (!reply.success) return UNREADABLE;
  if (!reply.output.ok) {
    const { code, message, retryAfter } = reply.output.error;
    // People know nothing of tokens.
    return denied(code, code === 'unknown-token' ? SIGNED_OUT : message, retryAfter ?? undefined);
  }
  const answer = v.safeParse(ANSWERS[name], reply.output.value);
  return answer.success ? granted(answer.output as Answer<Name>) : UNREADABLE;
}

/** A connection to a server that comes back by itself. All that it passes on has been checked. */
export class Channel {
  readonly server: string;
  readonly #socket: Socket;
  #listener: ChannelListener | null = null;
  #retry: ReturnType<typeof setTimeout> | undefined;

  /** Resolves once the first attempt to connect has succeeded or failed. */
  static open(server: string): Promise<Reply<Channel>> {
    const channel = new Channel(server);
    return new Promise((resolve) => {
      channel.listen({
        connected: () => (channel.listen(null), resolve(granted(channel))),
        cutOff(reason) {
          channel.close();
          resolve(denied('unavailable', reason ?? `no inarow server answers at ${server}`));
        },
        updated: () => undefined,
        attended: () => undefined,
      });
    });
  }

  private constructor(server: string) {
    const { origin, pathname } = new URL(server);
    this.server = server;
    this.#socket = io(origin, {
      path: `${pathname}socket.io/`,
      // With WebSocket alone, a proxy may send each connection to any of the server's processes.
      transports: ['websocket'],
      auth: { protocol: PROTOCOL_VERSION },
      forceNew: true,
      timeout: CONNECT_TIMEOUT,
      reconnectionDelay: FIRST_RETRY,
      reconnectionDelayMax: SLOWEST_RETRY,
    })
      .on('connect', () => (clearTimeout(this.#retry), this.#listener?.connected()))
      .on('disconnect', () => this.#lost(null))
      .on('connect_error', (error: Error & { data?: unknown }) => {
        const refusal = v.safeParse(REFUSAL, error.data);
        this.#lost(refusal.success ? refusal.output.message : null);
      })
      .on('update', (raw: unknown) => {
        const update = v.safeParse(UPDATE, raw);
        if (update.success) this.#listener?.updated(update.output);
      })
      .on('attendance', (raw: unknown) => {
        const attendance = v.safeParse(ATTENDANCE, raw);
        if (attendance.success) this.#listener?.attended(attendance.output);
      });
    // Socket.IO would wait for ever if the connection stood and its greeting went unanswered.
    this.#socket.io.on('open', () => {
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => (this.#lost(null), this.reconnect()), PATIENCE);
    });
  }

  get isConnected(): boolean {
    return this.#socket.connected;
  }

  listen(listener: ChannelListener | null): void {
    this.#listener = listener;
  }

  /** Never rejects. Nothing is held back to be sent later, when it might no longer be meant. */
  async request<Name extends RequestName>(
    name: Name,
    payload: Requests[Name],
  ): Promise<Reply<Answer<Name>>> {
    const socket = this.#socket;
    if (!socket.connected) return NO_REPLY;
    const { id } = socket;
    try {
      return readReply(name, await socket.timeout(PATIENCE).emitWithAck(name, payload));
    } catch {
      if (socket.connected && socket.id === id) this.reconnect();
      return NO_REPLY;
    }
  }

  /** Drops the connection, or the wait before the next attempt, and connects again at once. */
  reconnect(): void {
    if (this.#listener) this.#socket.disconnect().connect();
  }

  close(): void {
    this.#listener = null;
    this.#socket.disconnect();
    clearTimeout(this.#retry);
  }

  #lost(reason: string | null): void {
    clearTimeout(this.#retry);
    // Socket.IO gives up if it was the server that ended or refused the connection.
    if (!this.#socket.active) this.#retry = setTimeout(() => this.#socket.connect(), SLOWEST_RETRY);
    this.#listener?.cutOff(reason);
  }
}
