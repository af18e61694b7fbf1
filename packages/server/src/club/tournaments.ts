import { currentRound, LEVELS, offerIn, playerLabel } from '@inarow/session';
import {
  denied,
  granted,
  MOST_ENTRANTS,
  readTerms,
  tournamentOffers,
} from '@inarow/session/online';
import type {
  OnlineMatch,
  Player,
  Reply,
  TournamentAction,
  TournamentHead,
  TournamentPlan,
} from '@inarow/session/online';
import { readName } from '../accounts/names.js';
import { memberOf } from '../accounts/players.js';
import { asking, type Database } from '../database/database.js';
import { ID_SHAPE, newId } from '../ids.js';
import type { Play } from '../play/play.js';
import { recordOf } from './archive.js';
import { pairedMatch } from './pairing.js';
import { headOf, shownTournament, withNextRound, withResults } from './round-robin.js';
import type { GameResult, Pairing, RoundRobin } from './round-robin.js';

const USUAL_CLOCK = '5+3';
const MOST_OPEN = 5;
const MOST_LISTED = 20;
const BETWEEN_ROUNDS = 5000;
const WAITING_LIFE = 7 * 86_400_000;

const NO_TOURNAMENT = denied('not-found', 'there is no such tournament on this server');

const isOpen = ({ status, games }: RoundRobin): boolean =>
  status === 'waiting' || status === 'playing' || games.some(({ result }) => result === null);

function whyBadPlan(
  { size, levels }: { size: number; levels: readonly string[] },
  seats: number,
): string | null {
  if (seats !== 2) return 'a tournament needs a game for two';
  if (size < 2 || size > MOST_ENTRANTS) return `a tournament has 2 to ${MOST_ENTRANTS} places`;
  if (levels.some((level) => !(LEVELS as readonly string[]).includes(level)))
    return `a level is one of ${LEVELS.join(', ')}`;
  if (new Set(levels).size < levels.length) return 'a level can be entered only once';
  return levels.length > size ? 'there are more levels than places' : null;
}

const startedIfFull = (state: RoundRobin): RoundRobin =>
  state.entrants.length === state.size ? withNextRound(state, newId) : state;

function after(state: RoundRobin, action: TournamentAction, player: Player): RoundRobin {
  switch (action) {
    case 'enter':
      return startedIfFull({ ...state, entrants: [...state.entrants, memberOf(player)] });
    case 'leave':
      return { ...state, entrants: state.entrants.filter(({ id }) => id !== player.id) };
    case 'start':
      return withNextRound(state, newId);
    case 'cancel':
      return { ...state, status: 'cancelled', due: null };
  }
}

/**
 * Runs tournaments. Each is one row, changed by a conditional write as a match is. A round's games get
 * their ids in that write, and any process then makes those that are missing, so none is made twice.
 */
export class Tournaments {
  readonly #database: Database;
  readonly #play: Play;

  constructor(database: Database, play: Play) {
    this.#database = database;
    this.#play = play;
  }

  async make(owner: Player, plan: TournamentPlan): Promise<Reply<RoundRobin>> {
    if (!owner.isKept) return denied('not-allowed', 'keep your name first, to make a tournament');
    const [name, read] = [
      readName(plan.name),
      readTerms({ ...plan, clock: plan.clock ?? USUAL_CLOCK }),
    ];
    if (!name.ok) return name;
    if (!read.ok) return read;
    const { seats, ...terms } = read.value;
    const [size, levels] = [plan.size ?? MOST_ENTRANTS, plan.levels ?? []];
    const why = terms.clock ? whyBadPlan({ size, levels }, seats) : 'a tournament needs a clock';
    if (why) return denied('malformed', why);
    const own = this.#database.query
      .selectFrom('tournaments')
      .select('id')
      .where('open_by', '=', owner.id);
    if ((await asking(own.execute())).length >= MOST_OPEN) {
      return denied('too-many', `you have ${MOST_OPEN} open tournaments; cancel one first`, 60);
    }
    const state = startedIfFull({
      ...{ id: newId(), name: name.value, owner: memberOf(owner), terms, size, games: [] },
      ...{ status: 'waiting', due: (await this.#play.uptime.moment()).now + WAITING_LIFE },
      entrants: levels.map((spec) => ({
        id: `bot:${spec}`,
        name: playerLabel({ spec }),
        isBot: true,
      })),
    });
    const row = {
      id: state.id,
      revision: 1,
      open_by: owner.id,
      created: Date.now(),
      state: JSON.stringify(state),
    };
    await asking(this.#database.write(this.#database.query.insertInto('tournaments').values(row)));
    return granted(state);
  }

  async get(id: string): Promise<Reply<RoundRobin>> {
    const row = await this.#row(id);
    return row ? granted(row.state) : NO_TOURNAMENT;
  }

  /** Entering again changes nothing, so that it is safe to repeat. */
  async act(id: string, action: TournamentAction, player: Player): Promise<Reply<RoundRobin>> {
    for (let row = await this.#row(id); row; row = await this.#row(id)) {
      const { state, revision } = row;
      if (action === 'enter' && state.entrants.some((each) => each.id === player.id))
        return granted(state);
      const { refusal } = offerIn(tournamentOffers(shownTournament(state), player.id), action);
      const isOwners = action === 'start' || action === 'cancel';
      if (refusal)
        return denied(
          isOwners && state.owner.id !== player.id ? 'not-allowed' : 'not-now',
          refusal,
        );
      const next = after(state, action, player);
      if (await this.#replace(revision, next)) return granted(next);
    }
    return NO_TOURNAMENT;
  }

  /** The newest of those that are not over. */
  async open(): Promise<TournamentHead[]> {
    return (await this.#openRows(MOST_LISTED)).map(({ state }) => headOf(state));
  }

  async records(id: string, server: string): Promise<Reply<string>> {
    const found = await this.get(id);
    if (!found.ok) return found;
    const texts: string[] = [];
    for (const game of found.value.games) {
      const online = game.result === null ? undefined : await this.#play.rows.load(game.id);
      if (online)
        texts.push(
          recordOf(online, server, { Event: found.value.name, EventRound: String(game.round) }),
        );
    }
    return granted(texts.join('\n'));
  }

  /** Makes the games that are missing, takes in results, and begins the rounds that are due. */
  async advance(): Promise<void> {
    for (const { state, revision } of await this.#openRows(Number.MAX_SAFE_INTEGER)) {
      const { now } = await this.#play.uptime.moment();
      if (state.due !== null && state.due <= now) {
        const isWaiting = state.status === 'waiting';
        await this.#replace(
          revision,
          isWaiting ? { ...state, status: 'cancelled', due: null } : withNextRound(state, newId),
        );
        continue;
      }
      const results = new Map<string, GameResult>();
      for (const game of state.games.filter(({ result }) => result === null)) {
        const result = await this.#resultOf(await this.#matchOf(state, game, now));
        if (result !== null) results.set(game.id, result);
      }
      if (results.size > 0)
        await this.#replace(revision, withResults(state, results, now + BETWEEN_ROUNDS));
    }
  }

  async #matchOf(
    { id, terms, entrants }: RoundRobin,
    game: Pairing,
    now: number,
  ): Promise<OnlineMatch> {
    const found = await this.#play.matches.get(game.id);
    if (found.ok) return found.value;
    const members = game.seats.map((index) => entrants[index]!);
    return this.#play.matches.add({ ...pairedMatch(game.id, terms, members, now), tournament: id });
  }

  /** A player who was never asked to move has won only if they came. */
  async #resultOf(online: OnlineMatch): Promise<GameResult> {
    const { result, termination, position, seats } = currentRound(online.match);
    if (termination !== 'forfeit' || position.previous || seats[1]!.kind === 'bot')
      return result as GameResult;
    const { awaySince } = await this.#play.audience.attendanceOf(online);
    return awaySince[1] === 0 ? 'none' : (result as GameResult);
  }

  async #row(id: string): Promise<{ state: RoundRobin; revision: number } | undefined> {
    if (!ID_SHAPE.test(id)) return undefined;
    const all = this.#database.query.selectFrom('tournaments').select(['state', 'revision']);
    const row = await asking(all.where('id', '=', id).executeTakeFirst());
    return row && { ...row, state: JSON.parse(row.state) as RoundRobin };
  }

  async #openRows(most: number): Promise<{ state: RoundRobin; revision: number }[]> {
    const open = this.#database.query
      .selectFrom('tournaments')
      .select(['state', 'revision'])
      .where('open_by', 'is not', null);
    const rows = await asking(open.orderBy('created', 'desc').limit(most).execute());
    return rows.map((row) => ({ ...row, state: JSON.parse(row.state) as RoundRobin }));
  }

  async #replace(revision: number, state: RoundRobin): Promise<boolean> {
    const update = this.#database.query
      .updateTable('tournaments')
      .set({
        revision: revision + 1,
        state: JSON.stringify(state),
        open_by: isOpen(state) ? state.owner.id : null,
      })
      .where('id', '=', state.id)
      .where('revision', '=', revision);
    return (await asking(this.#database.write(update))).numAffectedRows === 1n;
  }
}
