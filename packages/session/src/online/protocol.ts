// The Socket.IO messages between the apps and a server. Each request is answered with a `Reply`.
import * as v from 'valibot';
import type { Invitation } from './invitation.js';
import type { OnlineAction } from './referee.js';
import { amount, count, ID, list, MOST_SEATS, text } from './shapes.js';
import { ROUND_DATA, SNAPSHOT } from './snapshot.js';

/** A client names this when it connects. A server keeps speaking every version that was released. */
export const PROTOCOL_VERSION = 1;

/** Who is connected to a match. Coming and going is not a change to the match itself. */
export const ATTENDANCE = v.object({
  /** For each player by index: since when they have been away, or null while they are connected. */
  awaySince: list(v.nullable(amount), MOST_SEATS),
  spectators: count,
});

/** `now` is the server's time, against which the times in the snapshot are to be read. */
export const UPDATE = v.object({ now: amount, snapshot: SNAPSHOT });

/** Everything about a match. Asking for this is the one way to get back in step. */
export const FULL_UPDATE = v.object({
  ...UPDATE.entries,
  earlier: list(ROUND_DATA, 5000),
  attendance: ATTENDANCE,
  /** The address under which others reach the server, if that differs from the client's own. */
  publicUrl: v.nullable(text(2000)),
});

const PLAYER = v.object({ id: ID, name: text(1300) });

/** What a granted reply to each request holds. */
export const ANSWERS = {
  register: v.object({ ...PLAYER.entries, token: v.pipe(v.string(), v.regex(/^[\w-]{1,200}$/)) }),
  rename: PLAYER,
  create: v.object({ id: ID }),
  join: v.object({ id: ID }),
  watch: FULL_UPDATE,
  act: UPDATE,
  check: v.object({ revision: count, now: amount }),
} as const;

/** What each request takes. */
export interface Requests {
  register: { name: string };
  rename: { token: string; name: string };
  create: { token: string } & Invitation;
  join: { token: string; id: string };
  /** From then on the connection hears `update` and `attendance`, and acts as that player. */
  watch: { token: string | null; id: string };
  act: OnlineAction;
  /** Asks for the revision, to find out whether the connection lives and an update was missed. */
  check: Record<string, never>;
}

export type RequestName = keyof Requests;
export type Answer<Name extends RequestName> = v.InferOutput<(typeof ANSWERS)[Name]>;
export type Attendance = v.InferOutput<typeof ATTENDANCE>;
export type Update = v.InferOutput<typeof UPDATE>;
export type FullUpdate = v.InferOutput<typeof FULL_UPDATE>;
