import { LEVELS, offerIn, playerLabel } from '@inarow/session';
import {
  denied,
  granted,
  MOST_ENTRANTS,
  readTerms,
  tournamentOffers,
} from '@inarow/session/online';
import type {
  Player,
  Reply,
  TournamentAction,
  TournamentHead,
  TournamentPlan,
} from '@inarow/session/online';
import type { Blocks } from '../accounts/blocks.js';
import { readName } from '../accounts/names.js';
import { memberOf } from '../accounts/players.js';
import { newId } from '../ids.js';
import type { Play } from '../play/play.js';
import { recordOf } from './archive.js';
import {
  cancelled,
  headOf,
  shownTournament,
  withNextRound,
  type RoundRobin,
} from './round-robin.js';
import type { TournamentRows } from './tournament-rows.js';

const USUAL_CLOCK = '5+3';
const MOST_OPEN = 5;
const MOST_LISTED = 20;
const WAITING_LIFE = 7 * 86_400_000;

const NO_TOURNAMENT = denied('not-found', 'there is no such tournament on this server');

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

const without = (state: RoundRobin, playerId: string): RoundRobin => ({
  ...state,
  entrants: state.entrants.filter(({ id }) => id !== playerId),
});

function after(state: RoundRobin, action: TournamentAction, player: Player): RoundRobin {
  switch (action) {
    case 'enter':
      return startedIfFull({ ...state, entrants: [...state.entrants, memberOf(player)] });
    case 'leave':
      return without(state, player.id);
    case 'start':
      return withNextRound(state, newId);
    case 'cancel':
      return cancelled(state);
  }
}

/** Cancels the tournaments that a player owns, and takes them out of those that have not begun. */
export async function leaveTournaments(rows: TournamentRows, playerId: string): Promise<void> {
  const concerns = ({ owner, status, entrants }: RoundRobin): boolean =>
    status === 'waiting'
      ? [owner, ...entrants].some(({ id }) => id === playerId)
      : status === 'playing' && owner.id === playerId;
  for (const { id } of (await rows.open(Number.MAX_SAFE_INTEGER)).filter(concerns)) {
    for (let row = await rows.load(id); row && concerns(row.state); row = await rows.load(id)) {
      const { state, revision } = row;
      await rows.replace(
        revision,
        state.owner.id === playerId ? cancelled(state) : without(state, playerId),
      );
    }
  }
}

/** What players do about tournaments. */
export class Tournaments {
  readonly #rows: TournamentRows;
  readonly #play: Play;
  readonly #blocks: Blocks;

  constructor(rows: TournamentRows, play: Play, blocks: Blocks) {
    this.#rows = rows;
    this.#play = play;
    this.#blocks = blocks;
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
    if ((await this.#rows.countOpen(owner.id)) >= MOST_OPEN) {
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
    await this.#rows.insert(state);
    return granted(state);
  }

  async get(id: string): Promise<Reply<RoundRobin>> {
    const row = await this.#rows.load(id);
    return row ? granted(row.state) : NO_TOURNAMENT;
  }

  /** Entering again changes nothing, so that it is safe to repeat. */
  async act(id: string, action: TournamentAction, player: Player): Promise<Reply<RoundRobin>> {
    for (let row = await this.#rows.load(id); row; row = await this.#rows.load(id)) {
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
      const welcome = action === 'enter' && (await this.#blocks.check(player.id, [state.owner.id]));
      if (welcome && !welcome.ok) return welcome;
      const next = after(state, action, player);
      if (await this.#rows.replace(revision, next)) return granted(next);
    }
    return NO_TOURNAMENT;
  }

  leaveAll(playerId: string): Promise<void> {
    return leaveTournaments(this.#rows, playerId);
  }

  /** The newest of those that are not over. */
  async open(): Promise<TournamentHead[]> {
    return (await this.#rows.open(MOST_LISTED)).map(headOf);
  }

  async records(id: string, server: string): Promise<Reply<string>> {
    const found = await this.get(id);
    if (!found.ok) return found;
    const texts: string[] = [];
    for (const game of found.value.games) {
      const hasResult = game.result !== null && game.result !== 'none';
      const online = hasResult ? await this.#play.rows.load(game.id) : undefined;
      if (online)
        texts.push(
          recordOf(online, server, { Event: found.value.name, EventRound: String(game.round) }),
        );
    }
    return granted(texts.join('\n'));
  }
}
