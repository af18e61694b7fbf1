// The requests that concern a server's club, and their answers. Each is also a route of the HTTP API.
import * as v from 'valibot';
import {
  amount,
  count,
  ID,
  list,
  MEMBER,
  MOST_SEATS,
  NAME,
  SHOWN_RATING,
  text,
  TOKEN,
} from './shapes.js';

export const MOST_ENTRANTS = 16;
/** More than any list of a server's holds. */
const LONGEST_LIST = 500;
/** An answer holds at most one page of a player's games. */
const LONGEST_RECORDS = 50_000_000;

const many = <Item>(item: v.GenericSchema<Item>): v.GenericSchema<Item[]> =>
  list(item, LONGEST_LIST);

const SPEC = text(500);
const PLAYER = v.object({ id: ID, name: NAME, isBot: v.boolean(), isKept: v.boolean() });

/** What is played, and how. `game` is a full spec, which an older app may not know. */
const TERMS = v.object({ game: SPEC, clock: v.nullable(text(40)), rated: v.boolean() });

const RATING = v.object({
  rating: amount,
  deviation: amount,
  games: count,
  isProvisional: v.boolean(),
});

const LEADER = v.object({ id: ID, name: NAME, rating: amount, games: count });

const PLAYED_GAME = v.object({
  ...TERMS.entries,
  /** The match, and the number of the round at its link. */
  id: ID,
  round: count,
  /** When it ended, in milliseconds since 1970. */
  date: amount,
  seats: list(MEMBER, MOST_SEATS),
  /** The seat of the player whose games these are. */
  seat: count,
  result: v.union([count, v.literal('draw')]),
  termination: v.nullable(text(40)),
  /** What it did to that player's rating. */
  change: v.nullable(v.number()),
});

const TOURNAMENT_HEAD = v.object({
  ...TERMS.entries,
  id: ID,
  name: NAME,
  status: v.picklist(['waiting', 'playing', 'over', 'cancelled']),
  /** It starts by itself once it has this many entrants. */
  size: count,
  entrants: count,
});

/** A view comes with a `tag`. Asking again with that tag as `after` waits for a change. */
const tag = text(64);

const LOBBY = v.object({
  tag,
  seeks: many(v.object({ ...TERMS.entries, player: MEMBER, rating: SHOWN_RATING })),
  live: many(v.object({ ...TERMS.entries, id: ID, seats: list(MEMBER, MOST_SEATS) })),
  tournaments: many(TOURNAMENT_HEAD),
});

const MINE = v.object({
  tag,
  player: PLAYER,
  /** Those that wait for the user come first, the most urgent at the top. */
  matches: many(
    v.object({
      ...TERMS.entries,
      id: ID,
      opponents: list(MEMBER, MOST_SEATS),
      waitsFor: v.picklist(['your-answer', 'your-move', 'their-move', 'players']),
      /** For the player to move, in a game with days for each turn. */
      hoursLeft: v.nullable(count),
      /** The tournament that it is a game of. */
      tournament: v.nullable(ID),
    }),
  ),
  blocked: many(MEMBER),
});

const TOURNAMENT = v.object({
  ...TOURNAMENT_HEAD.entries,
  tag,
  owner: MEMBER,
  /** The address under which others reach the server, if it knows one. */
  publicUrl: v.nullable(text(2000)),
  /** The round in play, from 1, and how many there are in all. */
  round: count,
  rounds: count,
  /** Best first. Equal points and tie-breaks share a rank. */
  table: many(
    v.object({ ...MEMBER.entries, rank: count, points: amount, tiebreak: amount, games: count }),
  ),
  /** Those that have begun. A result of `none` means that neither player came. */
  games: many(
    v.object({
      id: ID,
      round: count,
      seats: list(MEMBER, 2),
      result: v.nullable(v.picklist([1, 2, 'draw', 'none'])),
    }),
  ),
});

const RECORDS = v.pipe(v.string(), v.maxLength(LONGEST_RECORDS));
const CURSOR = v.nullable(text(64));
const DONE = v.object({});

export const CLUB_ANSWERS = {
  update: PLAYER,
  keep: PLAYER,
  signIn: v.object({ ...PLAYER.entries, token: TOKEN }),
  signOut: DONE,
  deleteAccount: DONE,
  block: DONE,
  unblock: DONE,
  withdraw: DONE,
  find: PLAYER,
  profile: v.object({ ...PLAYER.entries, ratings: v.record(SPEC, RATING) }),
  graph: v.object({ points: many(v.object({ date: amount, rating: amount })) }),
  games: v.object({ games: many(PLAYED_GAME), next: CURSOR }),
  round: v.object({ text: RECORDS }),
  archive: v.object({ text: RECORDS, next: CURSOR }),
  leaderboard: v.object({ game: SPEC, people: many(LEADER), bots: many(LEADER) }),
  lobby: LOBBY,
  mine: MINE,
  tournament: TOURNAMENT,
  makeTournament: TOURNAMENT,
  enter: TOURNAMENT,
  leave: TOURNAMENT,
  start: TOURNAMENT,
  cancel: TOURNAMENT,
  tournamentRecords: v.object({ text: RECORDS }),
} as const;

/** What a player asks to play. */
export interface Wish {
  readonly game: string;
  readonly clock?: string | null | undefined;
  readonly rated?: boolean | null | undefined;
}

export interface TournamentPlan extends Wish {
  readonly name: string;
  readonly size?: number | null | undefined;
  /** Built-in levels that the server enters. */
  readonly levels?: readonly string[] | null | undefined;
}

type Id = { id: string };
type After = { after?: string | undefined };

/** What each takes. Over a socket, any of them may also have the `token` of whoever asks. */
export interface ClubRequests {
  update: { name?: string | undefined; isBot?: boolean | undefined };
  keep: { name?: string | undefined; passphrase: string };
  signIn: { name: string; passphrase: string };
  signOut: { everywhere: boolean };
  deleteAccount: { passphrase?: string | undefined };
  block: Id;
  unblock: Id;
  /** Cancels an invitation that the player made, or declines a challenge. */
  withdraw: Id;
  find: { name: string };
  profile: Id;
  graph: Id & { game: string };
  games: Id & { before?: string | undefined };
  round: Id & { round: number };
  archive: After;
  leaderboard: { game: string };
  lobby: After;
  mine: After;
  tournament: Id & After;
  makeTournament: TournamentPlan;
  enter: Id;
  leave: Id;
  start: Id;
  cancel: Id;
  tournamentRecords: Id;
}

export type ClubRequestName = keyof ClubRequests;
export type ClubAnswer<Name extends ClubRequestName> = v.InferOutput<(typeof CLUB_ANSWERS)[Name]>;

export type Player = v.InferOutput<typeof PLAYER>;
export type Terms = v.InferOutput<typeof TERMS>;
export type Rating = v.InferOutput<typeof RATING>;
export type PlayedGame = v.InferOutput<typeof PLAYED_GAME>;
export type Lobby = v.InferOutput<typeof LOBBY>;
export type Mine = v.InferOutput<typeof MINE>;
export type Tournament = v.InferOutput<typeof TOURNAMENT>;
export type TournamentHead = v.InferOutput<typeof TOURNAMENT_HEAD>;
