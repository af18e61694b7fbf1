import type { Generated } from 'kysely';

/** A yes or no, as both databases can store it. */
type Flag = Generated<number>;

/**
 * `due`, `seen`, `changed` and `since` are in the server's time: see `Uptime`. All other times are
 * real ones, in milliseconds since 1970.
 */
export interface Tables {
  players: {
    id: string;
    name: string;
    created: number;
    /** What is left of a kept name without its case and Unicode form. Null for a guest. */
    name_key: string | null;
    passphrase: string | null;
    /** The attempts at the passphrase since the time `attempted`. */
    attempts: Generated<number>;
    attempted: Generated<number>;
    is_bot: Flag;
    is_banned: Flag;
  };
  tokens: { hash: string; player_id: string };
  blocks: { player_id: string; blocked_id: string };
  /** One row, which is also the lock for pairing. `revocations` goes up when a token stops being good. */
  settings: { id: number; code_hash: string | null; revocations: number };
  matches: {
    id: string;
    revision: number;
    /** A `Snapshot` as JSON. */
    state: string;
    /** When something will happen by itself, or null once nothing will. */
    due: number | null;
    /** The player who made the match, for as long as it counts towards their limit. */
    open_by: string | null;
    /** Set while the lobby lists it. */
    live_since: number | null;
    created: number;
  };
  /** Each round that another has followed. `data` is `RoundData` as JSON. */
  rounds: { match_id: string; number: number; data: string };
  /** Who plays in each match that is not over, or is challenged to. */
  open_seats: { player_id: string; match_id: string };
  /** Each finished round, once for each of its players. */
  games: {
    player_id: string;
    /** Sorts by the time at which the round ended. */
    cursor: string;
    match_id: string;
    number: number;
    game: string;
    /** The player's rating after it, if it was rated. */
    rating: number | null;
    /** A `PlayedGame` as JSON. */
    summary: string;
  };
  ratings: {
    player_id: string;
    game: string;
    rating: number;
    /** As it was at the time `rated`. */
    deviation: number;
    volatility: number;
    games: number;
    rated: number;
    is_bot: number;
    /** When it will have become provisional again. Null while the leaderboard leaves it out. */
    listed_until: number | null;
  };
  /** `seeker` is a `Seeker` as JSON. A row that has a `match_id` waits to be collected. */
  seeks: {
    player_id: string;
    key: string;
    process_id: string;
    since: number;
    seeker: string;
    match_id: string | null;
  };
  /** `state` is a `RoundRobin` as JSON. `open_by` is its owner until it is over. */
  tournaments: {
    id: string;
    revision: number;
    open_by: string | null;
    due: number | null;
    created: number;
    state: string;
  };
  /** One row. `elapsed` was the server's time when the real time was `beat`. */
  uptime: { id: number; elapsed: number; beat: number };
  processes: { id: string; seen: number };
  /** Spectators are counted together, under an empty `player_id`. */
  presence: {
    match_id: string;
    player_id: string;
    process_id: string;
    connections: number;
    changed: number;
  };
}
