// The Socket.IO messages between the apps and a server. Each request is answered with a `Reply`.
import * as v from 'valibot';
import { CLUB_ANSWERS, type ClubRequests, type Wish } from './club-protocol.js';
import type { Invitation } from './invitation.js';
import type { OnlineAction } from './referee.js';
import { amount, count, ID, list, MOST_SEATS, NAME, text, TOKEN } from './shapes.js';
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

/** What a granted reply to each request holds. */
export const ANSWERS = {
  ...CLUB_ANSWERS,
  register: v.object({ id: ID, name: NAME, token: TOKEN }),
  seek: v.object({ status: v.picklist(['waiting', 'paired', 'ended']), id: v.nullable(ID) }),
  unseek: v.object({ id: v.nullable(ID) }),
  create: v.object({ id: ID }),
  join: v.object({ id: ID }),
  watch: FULL_UPDATE,
  act: UPDATE,
  check: v.object({ revision: count, now: amount }),
} as const;

type Signed<Bodies> = { [Name in keyof Bodies]: Bodies[Name] & { token?: string } };

/** What each request takes. */
export interface Requests extends Signed<ClubRequests> {
  register: { name: string; code?: string | undefined; isBot?: boolean | undefined };
  /** Answers within three seconds, and is then sent again. The seek lasts as long as the connection. */
  seek: { token: string; key: string; against?: string | undefined } & Wish;
  /** Answers with the match, if the seek had been paired already. */
  unseek: { token: string; key: string };
  create: { token: string } & Invitation;
  join: { token: string; id: string };
  /**
   * From then on the connection hears `update` and `attendance`, and acts as that player. An app
   * from before set-up positions lacks `readsBoards`, and would draw such a match on an empty board.
   */
  watch: { token: string | null; id: string; readsBoards?: boolean };
  act: OnlineAction;
  /** Asks for the revision, to find out whether the connection lives and an update was missed. */
  check: Record<string, never>;
}

export type RequestName = keyof Requests;
export type Answer<Name extends RequestName> = v.InferOutput<(typeof ANSWERS)[Name]>;
export type Attendance = v.InferOutput<typeof ATTENDANCE>;
export type Update = v.InferOutput<typeof UPDATE>;
export type FullUpdate = v.InferOutput<typeof FULL_UPDATE>;
