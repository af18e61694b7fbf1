import { snapshotOf, type Attendance, type OnlineMatch, type Update } from '@inarow/session/online';
import type { Server } from 'socket.io';
import { inBatches } from '../database/database.js';
import type { MatchRows } from './match-rows.js';
import type { Matches } from './matches.js';
import { attendanceOf, type Presence } from './presence.js';
import type { Uptime } from './uptime.js';

/** A match that someone follows through this process. */
interface Followed {
  /** As it was last announced here. */
  online: OnlineMatch;
  /** The attendance that was last announced here, as JSON. */
  attendance: string;
  readonly followers: Set<Follower>;
}

/** A socket hears through its room, and so has nothing to be called. */
interface Follower {
  readonly onChange?: ((online: OnlineMatch) => void) | undefined;
}

export interface AudienceParts {
  readonly io: Server;
  /** Whether other processes can be told of a change at once. */
  readonly isShared: boolean;
  readonly rows: MatchRows;
  readonly matches: Matches;
  readonly presence: Presence;
  readonly uptime: Uptime;
}

/** Few enough ids to fit one NOTIFY of PostgreSQL's. */
const IDS_A_MESSAGE = 400;

/**
 * Tells those who follow a match of its changes. Other processes are told only its id, and read the
 * rest from the database, so a message between them that is lost costs no more than a delay.
 */
export class Audience {
  readonly #parts: AudienceParts;
  readonly #followed = new Map<string, Followed>();

  constructor(parts: AudienceParts) {
    this.#parts = parts;
    // `catchUp` makes up for either of these if it fails.
    parts.io.on('changed', (id: string) => void this.#reload(id).catch(() => undefined));
    parts.io.on('attended', (ids: string[]) => void this.#recount(ids).catch(() => undefined));
  }

  get size(): number {
    return this.#followed.size;
  }

  updateOf(online: OnlineMatch): Update {
    return { now: this.#parts.uptime.now(), snapshot: snapshotOf(online) };
  }

  /** Returns the way to stop. Read the match again afterwards, since it may have changed just now. */
  follow(online: OnlineMatch, onChange?: Follower['onChange']): () => void {
    const { id } = online;
    const followed = this.#followed.get(id) ?? { online, attendance: '', followers: new Set() };
    const follower = { onChange };
    this.#followed.set(id, followed);
    followed.followers.add(follower);
    return () => {
      if (followed.followers.delete(follower) && followed.followers.size === 0) {
        this.#followed.delete(id);
      }
    };
  }

  /** The match as those who follow it here should have it. */
  held(id: string): OnlineMatch | undefined {
    return this.#followed.get(id)?.online;
  }

  /** Announces a change that this process has committed, to all but the socket that caused it. */
  changed(online: OnlineMatch, cause?: string): void {
    this.announce(online, cause);
    if (this.#parts.isShared) this.#parts.io.serverSideEmit('changed', online.id);
  }

  /** Announces a match to those who follow it here, unless they have had that revision. */
  announce(online: OnlineMatch, cause?: string): void {
    const followed = this.#followed.get(online.id);
    if (!followed || followed.online.revision >= online.revision) return;
    const hasNewMember = followed.online.members.includes(null);
    followed.online = online;
    const room = this.#parts.io.local.to(online.id);
    (cause ? room.except(cause) : room).emit('update', this.updateOf(online));
    for (const { onChange } of [...followed.followers]) onChange?.(online);
    if (hasNewMember) this.#recount([online.id]).catch(() => undefined);
  }

  /** Announces that someone has come to these matches, or left them. */
  attended(ids: readonly string[]): void {
    this.#recount(ids).catch(() => undefined);
    if (!this.#parts.isShared) return;
    for (const some of inBatches(ids, IDS_A_MESSAGE))
      this.#parts.io.serverSideEmit('attended', some);
  }

  async attendanceOf(online: OnlineMatch): Promise<Attendance> {
    const rows = await this.#parts.presence.rows([online.id]);
    return attendanceOf(online, rows.get(online.id)!);
  }

  /** Looks for changes of which this process was not told. */
  async catchUp(): Promise<void> {
    for (const { id, revision } of await this.#parts.rows.revisions([...this.#followed.keys()])) {
      if (revision > (this.held(id)?.revision ?? Infinity)) await this.#reload(id);
    }
  }

  /** The same for coming and going, which matters less and costs more. */
  recountAll(): Promise<void> {
    return this.#recount([...this.#followed.keys()]);
  }

  async #reload(id: string): Promise<void> {
    const found = this.#followed.has(id) ? await this.#parts.matches.get(id) : null;
    if (found?.ok) this.announce(found.value);
  }

  async #recount(ids: readonly string[]): Promise<void> {
    const rows = await this.#parts.presence.rows(ids.filter((id) => this.#followed.has(id)));
    for (const [id, own] of rows) {
      const followed = this.#followed.get(id);
      if (!followed) continue;
      const attendance = attendanceOf(followed.online, own);
      const text = JSON.stringify(attendance);
      if (text !== followed.attendance) this.#parts.io.local.to(id).emit('attendance', attendance);
      followed.attendance = text;
    }
  }
}
