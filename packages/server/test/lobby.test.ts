import { takeOffer } from '@inarow/session';
import { writeMatchLink } from '@inarow/session/club';
import { expect, test } from 'vitest';
import { first, proxyTo } from './proxy.js';
import {
  device,
  eventually,
  playAll,
  serverOn,
  STARTER_WINS,
  tableAt,
  until,
  valueOf,
} from './servers.js';

const BLITZ = { game: 'tictactoe', clock: '3+2', rated: true };
const forEver = () => new AbortController().signal;
const shows = (view, holds) => until(view, ({ value }) => value && holds(value));
const seekersAt = async (server) =>
  (await server.api('GET /lobby')).body.seeks.map(({ player }) => player.name);
const isSeeking = (server, ...names) =>
  eventually(async () => expect((await seekersAt(server)).sort()).toEqual(names));

test('two strangers go from the lobby to a rated result and both profiles', async () => {
  const server = await serverOn();
  const devices = [device(), device()];
  const [ada, bob] = await Promise.all(devices.map(({ club }) => club(server.address)));
  const lobby = bob.lobby();
  const waited = ada.seek(BLITZ, { name: 'Ada', signal: forEver() });
  const [listed] = (await shows(lobby, ({ seeks }) => seeks.length > 0)).value.seeks;
  expect(listed).toMatchObject({
    clock: '3+2',
    rated: true,
    rating: { rating: 1500, isProvisional: true },
  });
  const link = valueOf(await bob.seek(listed, { name: 'Bob', signal: forEver() }));
  expect(valueOf(await waited)).toEqual(link);
  await shows(lobby, ({ seeks, live }) => seeks.length === 0 && live[0]?.id === link.id);

  const hosts = await Promise.all(devices.map(({ open }) => open(writeMatchLink(link))));
  expect(hosts[0].state.online.badges).toEqual(['1500?', '1500?']);
  expect(hosts[0].state.online.sought).toEqual({ ...BLITZ, game: listed.game });
  await playAll(hosts, 'a1 a2');
  expect((await takeOffer(hosts[0], 'undo')).error.message).toBe('a rated game allows no takeback');
  await playAll(hosts, 'b1 b2 c1');
  const { badges, profiles } = hosts[1].state.online;
  expect(badges).toEqual(['1741? +241', '1259? -241']);
  await shows(lobby, ({ live }) => live.length === 0);

  const [winner, loser] = await Promise.all(
    profiles.map(async (id) => valueOf(await ada.read('profile', { id }))),
  );
  expect([
    winner.ratings[listed.game].games,
    Math.round(loser.ratings[listed.game].rating),
  ]).toEqual([1, 1259]);
  const { games } = valueOf(await ada.read('games', { id: loser.id }));
  expect(games).toMatchObject([{ id: link.id, round: 1, seat: 2, result: 1, rated: true }]);
  expect(
    valueOf(await ada.read('graph', { id: winner.id, game: 'tictactoe' })).points,
  ).toHaveLength(1);
  expect(valueOf(await ada.read('round', games[0])).text).toMatch(/\[Result "1"\][^]*a1/);
});

test('seeks over HTTP are paired if they mean the same, for as many seats as the game has', async () => {
  const server = await serverOn();
  const players = await Promise.all([...'ABC'].map(server.player));
  const game = 'mnk:size=5,k=4,players=3';
  const clocks = ['0.5+0', '30s', '30s+0s'];
  const answers = await Promise.all(
    players.map(({ token }, at) => server.api('POST /seeks', token, { game, clock: clocks[at] })),
  );
  expect(new Set(answers.map(({ status, body }) => `${status} ${body.id}`)).size).toBe(1);
  expect(answers[0].body.seats.map(({ name }) => name).sort()).toEqual([...'ABC']);
  const rated = await server.api('POST /seeks', players[0].token, { game, rated: true });
  expect([rated.status, rated.body.error.message]).toEqual([
    400,
    expect.stringMatching(/two seats/),
  ]);
});

test('a player who seeks twice at once gets one game, and not against themselves', async () => {
  const server = await serverOn();
  const [ada, bob] = await Promise.all(['Ada', 'Bob'].map(server.player));
  const twice = [1, 2].map(() => server.api('POST /seeks', ada.token, BLITZ));
  await eventually(async () =>
    expect(await server.text('metrics')).toMatch(/^inarow_connections 2$/m),
  );
  const { body } = await server.api('POST /seeks', bob.token, BLITZ);
  expect((await Promise.all(twice)).map((answer) => answer.body.id)).toEqual([body.id, body.id]);
  expect(server.sql('select id from matches')).toHaveLength(1);
});

test('a seek ends with its connection, its signal, or another seek, and 204 says that nobody came', async () => {
  const server = await serverOn();
  const { club } = device();
  const [one, other] = [await club(server.address), await club(server.address)];
  const replaced = one.seek(BLITZ, { name: 'Ada', signal: forEver() });
  await isSeeking(server, 'Ada');
  const stopper = new AbortController();
  const stopped = other.seek({ game: 'quarto' }, { signal: stopper.signal });
  expect((await replaced).error.message).toMatch(/begin another elsewhere/);
  stopper.abort();
  expect([valueOf(await stopped), await seekersAt(server)]).toEqual([null, []]);
  const closed = one.seek(BLITZ, { signal: forEver() });
  await isSeeking(server, 'Ada');
  one.close();
  await isSeeking(server);
  expect(valueOf(await closed)).toBeNull();

  const waiting = server.api('POST /seeks', (await server.player('Bob')).token, BLITZ);
  await isSeeking(server, 'Bob');
  await server.close();
  expect([(await waiting).status, server.sql('select * from seeks')]).toEqual([204, []]);
});

test('a seek whose match is lost on the way finds it again, and gets no second one', async () => {
  const server = await serverOn();
  const proxy = await proxyTo(server, first(/"paired"/, 'cut'));
  const found = (await device().club(proxy.address)).seek(BLITZ, { signal: forEver() });
  const { body } = await server.api('POST /seeks', (await server.player('Bob')).token, BLITZ);
  expect([valueOf(await found).id, await seekersAt(server)]).toEqual([body.id, []]);
});

test('a challenge is kept for one player, who sees it, and can decline it or block its sender', async () => {
  const server = await serverOn();
  const [ada, bob, eve] = await Promise.all(['Ada', 'Bob', 'Eve'].map(server.player));
  await server.api('POST /account/keep', bob.token, { passphrase: 'correct horse' });
  const challenge = (from) => server.api('POST /matches', from.token, { ...BLITZ, against: 'BOB' });
  const waiting = async () => (await server.api('GET /account', bob.token)).body.matches;
  const [{ body: declined }, { body: accepted }] = [await challenge(ada), await challenge(ada)];
  expect(await waiting()).toMatchObject(
    Array(2).fill({ waitsFor: 'your-answer', opponents: [{ name: 'Ada' }] }),
  );
  expect(
    (await server.api(`POST /matches/${accepted.id}/join`, eve.token, {})).body.error.message,
  ).toMatch(/kept for Bob/);
  await server.api(`POST /matches/${declined.id}/withdraw`, bob.token, {});
  await server.api(`POST /matches/${accepted.id}/join`, bob.token, {});
  expect((await server.api(`POST /matches/${accepted.id}/withdraw`, ada.token, {})).status).toBe(
    409,
  );

  await challenge(eve);
  await server.api(`POST /players/${eve.id}/block`, bob.token, {});
  expect(await waiting()).toMatchObject([{ id: accepted.id, waitsFor: 'their-move' }]);
  const open = (await server.api('POST /matches', bob.token, BLITZ)).body;
  const refused = [
    await challenge(eve),
    await server.api(`POST /matches/${open.id}/join`, eve.token, {}),
  ];
  expect(refused.map(({ body }) => body.error.code)).toEqual(['blocked', 'blocked']);

  const seeks = [bob, eve].map(({ token }) => server.api('POST /seeks', token, BLITZ));
  await isSeeking(server, 'Bob', 'Eve');
  await server.skip(1000);
  await isSeeking(server, 'Bob', 'Eve');
  await server.api(`POST /players/${eve.id}/unblock`, bob.token, {});
  expect((await Promise.all(seeks)).map(({ status }) => status)).toEqual([200, 200]);
});

test('slow games that wait for a player come first, the most urgent at the top', async () => {
  const server = await serverOn();
  const { id, ada, bob, play } = await tableAt(server, { clock: '3d' });
  await play('b2 a1');
  for (const [clock, seats] of [
    ['1d', ['open', 'me']],
    ['2d', ['me', 'open']],
  ]) {
    const { body } = await server.api('POST /matches', ada.token, { game: 'quarto', clock, seats });
    await server.api(`POST /matches/${body.id}/join`, bob.token, {});
  }
  await server.skip(5 * 3_600_000 + 60_000);
  const { matches, tag } = (await server.api('GET /account', ada.token)).body;
  expect(matches.map(({ waitsFor, hoursLeft }) => `${waitsFor} ${hoursLeft}`)).toEqual([
    'your-move 42',
    'your-move 66',
    'their-move 18',
  ]);
  const changed = server.api(`GET /account?after=${tag}`, ada.token);
  await play('c3');
  expect((await changed).body.matches.at(-1)).toMatchObject({
    id,
    waitsFor: 'their-move',
    tournament: null,
  });
});

test('an invitation is never listed in the lobby', async () => {
  const server = await serverOn();
  await (await tableAt(server)).play(STARTER_WINS.slice(0, 5));
  expect((await server.api('GET /lobby')).body).toMatchObject({ seeks: [], live: [] });
});

test('a seek ends when its player signs out everywhere, and when its server has died', async () => {
  const server = await serverOn();
  const own = await device().club(server.address);
  valueOf(await own.act('keep', { passphrase: 'correct horse' }, { name: 'Ada' }));
  const search = own.seek(BLITZ, { signal: forEver() });
  await isSeeking(server, 'Ada');
  const [{ player_id, seeker }] = server.sql('select * from seeks');
  const other = await device().club(server.address);
  valueOf(await other.signIn('Ada', 'correct horse'));
  valueOf(await other.signOut(true));
  expect([await seekersAt(server), (await search).ok]).toEqual([[], false]);

  await server.close();
  server.sql("insert into processes select 'dead', elapsed from uptime");
  server.sql(`insert into seeks values ('${player_id}', 'k', 'dead', 0, '${seeker}', null)`);
  expect(await seekersAt(await serverOn(server.folder))).toEqual([]);
});

test('a claim against a player who never moved is not rated, and a block stops a rematch', async () => {
  const server = await serverOn();
  const { ada, bob, act, play } = await tableAt(server, BLITZ);
  await play('b2');
  await server.close();
  const again = await serverOn(server.folder, { port: server.port });
  await again.skip(60_000);
  expect((await act(ada, 'claim')).body).toMatchObject({
    result: 1,
    ratings: [{ change: null }, { change: null }],
  });
  await act(ada, 'rematch');
  await again.api(`POST /players/${bob.id}/block`, ada.token, {});
  expect([(await act(bob, 'rematch')).status, again.sql('select * from ratings')]).toEqual([
    403,
    [],
  ]);
});

test('a paired game without a clock is called off if nobody moves', async () => {
  const server = await serverOn();
  const players = await Promise.all(['Ada', 'Bob'].map(server.player));
  const [{ body }] = await Promise.all(
    players.map(({ token }) => server.api('POST /seeks', token, { game: 'quarto' })),
  );
  await server.skip(300_000);
  expect((await server.api(`GET /matches/${body.id}`)).body.termination).toBe('expired');
});
