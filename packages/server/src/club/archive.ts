import { scoreOf, writeMatch, type Match, type Round } from '@inarow/session';
import { denied, granted, newMatchId, writeMatchLink } from '@inarow/session/online';
import type { ClubAnswer, OnlineMatch, Reply } from '@inarow/session/online';
import { setImmediate as giveWay } from 'node:timers/promises';
import { asking, type Database } from '../database/database.js';
import type { MatchRows } from '../play/match-rows.js';

const LINKS_A_PAGE = 100;
/** A page ends early once it has this many characters. */
const LONG_PAGE = 500_000;

const linked = (match: Match, link: string, tags: Record<string, string> = {}): Match => ({
  ...match,
  rounds: match.rounds.map((round) => ({ ...round, link, otherTags: tags })),
});

/** The record of a match's rounds. `server` is the address for its link. */
export const recordOf = (
  { id, match }: OnlineMatch,
  server: string,
  tags?: Record<string, string>,
): string => writeMatch(linked(match, writeMatchLink({ server, id }), tags));

/** The match that began with these rounds. It is the current one, or one that a rematch has followed. */
function matchOf({ match }: OnlineMatch, rounds: readonly Round[]): Match {
  const [{ id, date }] = rounds as [Round];
  const isCurrent = id === match.rounds[0]!.id;
  return {
    ...match,
    rounds,
    id: isCurrent ? match.id : newMatchId(id, Date.parse(date ?? '') || 0),
  };
}

/** The rounds at one link, as the matches that they were played in. */
function matchesOf(online: OnlineMatch, all: readonly Round[]): Match[] {
  const groups: Round[][] = [[]];
  for (const round of all) {
    const rounds = groups.at(-1)!;
    rounds.push(round);
    if (online.match.wins !== null && scoreOf({ ...online.match, rounds }).end) groups.push([]);
  }
  return groups.filter(({ length }) => length > 0).map((rounds) => matchOf(online, rounds));
}

/** Finished games as records. They are read past the cache, which is for games in play. */
export class Archive {
  readonly #database: Database;
  readonly #rows: MatchRows;

  constructor(database: Database, rows: MatchRows) {
    this.#database = database;
    this.#rows = rows;
  }

  /** Every round at a match's link, from before its rematches too. */
  whole(online: OnlineMatch, server: string): Promise<string> {
    return this.#records(online, server, () => true);
  }

  /** One round by its number at the link, as a match of its own. */
  async round(online: OnlineMatch, number: number, server: string): Promise<Reply<string>> {
    const { match, roundNumber } = online;
    const held = match.rounds[match.rounds.length - 1 - (roundNumber - number)];
    const [round] = held ? [held] : await this.#rows.rounds(online, number, number + 1);
    if (!round) return denied('not-found', 'the match has no such round');
    const single = { ...matchOf(online, [round]), wins: null };
    return granted(recordOf({ ...online, match: single }, server));
  }

  /** A page of a player's games, oldest first. `next` is the `after` of the following page. */
  async page(playerId: string, after: string, server: string): Promise<ClubAnswer<'archive'>> {
    // Every link with a finished round has a finished round 1.
    const firsts = this.#database.query
      .selectFrom('games')
      .select(['cursor', 'match_id'])
      .where('player_id', '=', playerId)
      .where('cursor', '>', after)
      .where('number', '=', 1);
    const found = await asking(firsts.orderBy('cursor').limit(LINKS_A_PAGE).execute());
    let text = '';
    for (const [at, { cursor, match_id }] of found.entries()) {
      const online = (await this.#rows.load(match_id))!;
      text +=
        (text && '\n') + (await this.#records(online, server, ({ result }) => result !== null));
      if (text.length > LONG_PAGE || at === LINKS_A_PAGE - 1) return { text, next: cursor };
      await giveWay();
    }
    return { text, next: null };
  }

  async #records(
    online: OnlineMatch,
    server: string,
    isWanted: (round: Round) => boolean,
  ): Promise<string> {
    const { match, roundNumber } = online;
    const former = await this.#rows.rounds(online, 1, roundNumber - match.rounds.length + 1);
    return matchesOf(online, [...former, ...match.rounds].filter(isWanted))
      .map((each) => recordOf({ ...online, match: each }, server))
      .join('\n');
  }
}
