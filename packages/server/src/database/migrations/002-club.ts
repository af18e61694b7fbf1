import { sql, type Kysely } from 'kysely';

/** Both databases understand each of these as it stands. */
const STATEMENTS = [
  // A player can now have several tokens, and SQLite cannot drop a unique column.
  `create table tokens (hash text primary key, player_id text not null)`,
  `insert into tokens select token_hash, id from players`,
  `create index tokens_player on tokens (player_id)`,
  `create table accounts (id text primary key, name text not null, created bigint not null,
    name_key text unique, passphrase text, attempts integer not null default 0,
    attempted bigint not null default 0, is_bot integer not null default 0,
    is_banned integer not null default 0)`,
  `insert into accounts (id, name, created) select id, name, created from players`,
  `drop table players`,
  `alter table accounts rename to players`,

  `create table settings (id integer primary key, code_hash text, revocations integer not null)`,
  `insert into settings values (1, null, 0)`,
  `create table blocks (player_id text not null, blocked_id text not null,
    primary key (player_id, blocked_id))`,

  `create table ratings (player_id text not null, game text not null,
    rating double precision not null, deviation double precision not null,
    volatility double precision not null, games integer not null, rated bigint not null,
    is_bot integer not null, listed_until bigint, primary key (player_id, game))`,
  `create index ratings_listed on ratings (game, is_bot, rating) where listed_until is not null`,
  `create index ratings_lapsing on ratings (listed_until) where listed_until is not null`,
  `create table games (player_id text not null, cursor text not null, match_id text not null,
    number integer not null, game text not null, rating double precision, summary text not null,
    primary key (player_id, cursor))`,
  `create index games_rated on games (player_id, game, cursor) where rating is not null`,
  `create table open_seats (player_id text not null, match_id text not null,
    primary key (player_id, match_id))`,

  `alter table matches add column live_since bigint`,
  `create index matches_live on matches (live_since) where live_since is not null`,
  `create table seeks (player_id text primary key, key text not null, process_id text not null,
    since bigint not null, seeker text not null, match_id text)`,
  `create table tournaments (id text primary key, revision integer not null, open_by text,
    due bigint, created bigint not null, state text not null)`,
  `create index tournaments_due on tournaments (due) where due is not null`,
  `create index tournaments_open on tournaments (open_by) where open_by is not null`,
];

/** The parts of a stored match that this migration reads, as version 1 has them. */
interface OldRound {
  date: string | null;
  starter: number;
  clock: { control: { base: number; increment: number; isPerTurn: boolean } } | null;
  result: number | 'draw' | null;
  termination: string | null;
}

interface OldMatch {
  game: string;
  members: ({ id: string; name: string } | null)[];
  roundNumber: number;
  round: OldRound;
}

function clockOf({ clock }: OldRound): string | null {
  if (!clock) return null;
  const { base, increment, isPerTurn } = clock.control;
  return isPerTurn ? `${base / 86_400_000}d` : `${base / 1000}s+${increment / 1000}`;
}

/** Lists a match's finished rounds for its players, and the match itself if it is open. */
async function listMatch(
  db: Kysely<unknown>,
  id: string,
  old: OldMatch,
  isOpen: boolean,
): Promise<void> {
  const { game, members, roundNumber } = old;
  const isPerson = (member: OldMatch['members'][number]): member is NonNullable<typeof member> =>
    member !== null && !member.id.startsWith('bot:');
  for (const member of isOpen ? members.filter(isPerson) : []) {
    await sql`insert into open_seats values (${member.id}, ${id})`.execute(db);
  }
  const { rows } = await sql<{ number: number; data: string }>`
    select number, data from rounds where match_id = ${id} and number < ${roundNumber}`.execute(db);
  const earlier = rows.map(({ number, data }) => [number, JSON.parse(data) as OldRound] as const);
  for (const [number, round] of [...earlier, [roundNumber, old.round] as const]) {
    const { starter, result, termination } = round;
    const seats = [...members.slice(starter), ...members.slice(0, starter)];
    const date = Date.parse(round.date ?? '') || 0;
    const cursor = `${String(date).padStart(14, '0')}${id}${String(number).padStart(4, '0')}`;
    const shared = { game, clock: clockOf(round), rated: false, id, round: number, date, seats };
    for (const [at, member] of seats.entries()) {
      if (result === null || !isPerson(member)) continue;
      const summary = JSON.stringify({
        ...shared,
        seat: at + 1,
        result,
        termination,
        change: null,
      });
      await sql`insert into games
        values (${member.id}, ${cursor}, ${id}, ${number}, ${game}, null, ${summary})`.execute(db);
    }
  }
}

function readOld(state: string): OldMatch | null {
  try {
    return JSON.parse(state) as OldMatch;
  } catch {
    // A damaged match stays as it is, and must not keep the server from starting.
    return null;
  }
}

export async function addClub(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
  for (let last: string | undefined = ''; last !== undefined;) {
    const { rows } = await sql<{ id: string; due: number | null; state: string }>`
      select id, due, state from matches where id > ${last} order by id limit 500`.execute(db);
    for (const { id, due, state } of rows) {
      const old = readOld(state);
      if (old) await listMatch(db, id, old, due !== null);
    }
    last = rows.at(-1)?.id as string | undefined;
  }
}
