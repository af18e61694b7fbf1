// The club's requests. Each is a socket message of that name, and a route of the HTTP API.
import { denied, granted } from '@inarow/session/online';
import type {
  ClubAnswer,
  ClubRequestName,
  Player,
  Reply,
  TournamentAction,
} from '@inarow/session/online';
import type * as v from 'valibot';
import { endSeek } from './accounts/players.js';
import { lobbyView, ownView } from './club/lobby.js';
import { shownTournament, type RoundRobin } from './club/round-robin.js';
import { asking } from './database/database.js';
import type { Parts } from './parts.js';
import { CURSOR, fields, FLAG, NUMBER, optional, read, TEXT, TOURNAMENT_PLAN } from './requests.js';
import type { Patience } from './within.js';

/** Who asks, and how. */
export interface Caller<Sender = Player | null> {
  readonly parts: Parts;
  readonly player: Sender;
  readonly token: string | null;
  readonly address: string;
  /** The address to put in links. */
  readonly server: string;
  readonly patience: Patience;
}

export interface Call<Answer = unknown> {
  /** The method and the path under `/api/v1`, and the status of success if that is not 200. */
  readonly route: string;
  /** `input` is the body, with the fields of the path and the query. */
  run(caller: Caller, input: unknown): Promise<Reply<Answer>>;
}

type Work<Sender, Input, Answer> = (
  input: Input,
  caller: Caller<Sender>,
  parts: Parts,
) => Promise<Reply<Answer>>;

export const NO_TOKEN = denied(
  'unknown-token',
  'that needs a token; send it as "Authorization: Bearer TOKEN"',
);

const open = <Input, Answer>(
  route: string,
  shape: v.GenericSchema<unknown, Input>,
  work: Work<Player | null, Input, Answer>,
): Call<Answer> => ({
  route,
  async run(caller, given) {
    const input = read(shape, given);
    return input.ok ? work(input.value, caller, caller.parts) : input;
  },
});

function signed<Input, Answer>(
  route: string,
  shape: v.GenericSchema<unknown, Input>,
  work: Work<Player, Input, Answer>,
): Call<Answer> {
  const { run } = open(route, shape, work as Work<Player | null, Input, Answer>);
  return { route, run: async (caller, given) => (caller.player ? run(caller, given) : NO_TOKEN) };
}

/** Goes on with a reply's value, or gives its refusal. */
async function then<Value, Next>(
  reply: Promise<Reply<Value>>,
  next: (value: Value) => Reply<Next> | Promise<Reply<Next>>,
): Promise<Reply<Next>> {
  const settled = await reply;
  return settled.ok ? next(settled.value) : settled;
}

const ID = fields({ id: TEXT });
const AFTER = { after: optional(TEXT) };

const tournamentView = (
  id: string,
  after: string | undefined,
  { parts, patience }: Caller,
): Promise<Reply<ClubAnswer<'tournament'>>> => {
  const { views, tournaments } = parts.club;
  const publicUrl = parts.addresses.forOthers;
  const load = (): Promise<Reply<Omit<ClubAnswer<'tournament'>, 'tag'>>> =>
    then(tournaments.get(id), (state) => granted({ ...shownTournament(state), publicUrl }));
  return views.look({ key: `tournament ${id}`, interval: 500, load }, after, patience);
};

const showing =
  (caller: Caller) =>
  ({ id }: RoundRobin): ReturnType<typeof tournamentView> =>
    tournamentView(id, undefined, caller);

const onTournament = (action: TournamentAction): Call<ClubAnswer<'tournament'>> =>
  signed(`POST /tournaments/:id/${action}`, ID, ({ id }, caller, { club }) =>
    then(club.tournaments.act(id, action, caller.player), showing(caller)),
  );

export const CALLS: { readonly [Name in ClubRequestName]: Call<ClubAnswer<Name>> } = {
  update: signed(
    'PATCH /account',
    fields({ name: optional(TEXT), isBot: optional(FLAG) }),
    (wanted, { player }, { play }) => play.players.update(player, wanted),
  ),
  keep: signed(
    'POST /account/keep',
    fields({ name: optional(TEXT), passphrase: TEXT }),
    ({ name, passphrase }, { player, address }, { club, limits }) =>
      then(limits.spend('passphrases', address), () =>
        club.accounts.keep(player, name ?? player.name, passphrase),
      ),
  ),
  signIn: open(
    'POST /account/sign-in',
    fields({ name: TEXT, passphrase: TEXT }),
    ({ name, passphrase }, { address }, { club, limits }) =>
      then(limits.spend('passphrases', address), () => club.accounts.signIn(name, passphrase)),
  ),
  signOut: signed(
    'POST /account/sign-out',
    fields({ everywhere: optional(FLAG) }),
    ({ everywhere }, { player, token }, { club }) =>
      club.accounts.signOut(player, everywhere ? null : token),
  ),
  deleteAccount: signed(
    'POST /account/delete',
    fields({ passphrase: optional(TEXT) }),
    async ({ passphrase }, { player }, { database, club, handlers, limits }) => {
      const allowed = await limits.spend('confirmations', player.id);
      const confirmed = allowed.ok
        ? await club.accounts.confirm(player, passphrase ?? '')
        : allowed;
      if (!confirmed.ok) return confirmed;
      // In this order, nothing gives the player a new game while the old ones are ended.
      await asking(endSeek(database.query, player.id));
      await club.tournaments.leaveAll(player.id);
      await handlers.leaveAll(player);
      await club.accounts.delete(player);
      return granted({});
    },
  ),
  mine: signed(
    'GET /account',
    fields(AFTER),
    ({ after }, { player, patience }, { database, play, club }) =>
      club.views.look(ownView(database, play, club, player), after, patience),
  ),
  archive: signed(
    'GET /account/games',
    fields({ after: optional(CURSOR) }),
    ({ after }, { player, server, address }, { club, limits }) =>
      then(limits.spend('exports', address), async () =>
        granted(await club.archive.page(player.id, after ?? '', server)),
      ),
  ),

  find: open('GET /players', fields({ name: TEXT }), ({ name }, _, { play }) =>
    play.players.find(name),
  ),
  profile: open('GET /players/:id', ID, ({ id }, _, { play, club }) =>
    then(play.players.withId(id), async (player) => granted(await club.profiles.of(player))),
  ),
  graph: open(
    'GET /players/:id/graph',
    fields({ id: TEXT, game: TEXT }),
    ({ id, game }, _, { play, club }) =>
      then(play.players.withId(id), (player) => club.profiles.graph(player, game)),
  ),
  games: open(
    'GET /players/:id/games',
    fields({ id: TEXT, before: optional(CURSOR) }),
    ({ id, before }, _, { play, club }) =>
      then(play.players.withId(id), async (player) =>
        granted(await club.profiles.games(player, before)),
      ),
  ),
  block: signed('POST /players/:id/block', ID, ({ id }, { player }, { play, club, handlers }) =>
    then(play.players.withId(id), async (other) => {
      const added = await club.blocks.add(player.id, other.id);
      if (added.ok) await handlers.declineAll(player, other.id);
      return added;
    }),
  ),
  unblock: signed('POST /players/:id/unblock', ID, ({ id }, { player }, { play, club }) =>
    then(play.players.withId(id), (other) => club.blocks.remove(player.id, other.id)),
  ),
  leaderboard: open('GET /leaderboard', fields({ game: TEXT }), ({ game }, _, { club }) =>
    club.profiles.leaderboard(game),
  ),

  lobby: open('GET /lobby', fields(AFTER), ({ after }, { patience }, { database, play, club }) =>
    club.views.look(lobbyView(database, play, club), after, patience),
  ),
  withdraw: signed('POST /matches/:id/withdraw', ID, ({ id }, { player }, { handlers }) =>
    then(handlers.withdraw(player, id), () => granted({})),
  ),
  round: open(
    'GET /matches/:id/rounds/:round',
    fields({ id: TEXT, round: NUMBER }),
    ({ id, round }, { server }, { play, club }) =>
      then(play.matches.get(id), (online) =>
        then(club.archive.round(online, round, server), (text) => granted({ text })),
      ),
  ),

  makeTournament: signed('POST /tournaments 201', TOURNAMENT_PLAN, (plan, caller, { club }) =>
    then(club.tournaments.make(caller.player, plan), showing(caller)),
  ),
  tournament: open(
    'GET /tournaments/:id',
    fields({ id: TEXT, ...AFTER }),
    ({ id, after }, caller) => tournamentView(id, after, caller),
  ),
  enter: onTournament('enter'),
  leave: onTournament('leave'),
  start: onTournament('start'),
  cancel: onTournament('cancel'),
  tournamentRecords: open(
    'GET /tournaments/:id/games',
    ID,
    ({ id }, { server, address }, { club, limits }) =>
      then(limits.spend('exports', address), () =>
        then(club.tournaments.records(id, server), (text) => granted({ text })),
      ),
  ),
};
