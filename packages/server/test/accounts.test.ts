import { readRecords } from '@inarow/engine';
import { playMove, readMatches, SYSTEM } from '@inarow/session';
import { expect, test } from 'vitest';
import { device, serverOn, STARTER_WINS, tableAt, valueOf } from './servers.js';

const passphrase = 'correct horse';
const keep = (server, { token }, more) =>
  server.api('POST /account/keep', token, { passphrase, ...more });
const codeOf = ({ body }) => body.error?.code ?? 'ok';

test('a kept name is the same player on another device, until it signs out everywhere', async () => {
  const server = await serverOn();
  const [laptop, phone] = [device(), device()];
  const host = await laptop.invite(server.address, { seats: ['me', 'easy'] });
  valueOf(
    await (await laptop.club(server.address)).act('keep', { passphrase: 'pa\u0301ssphrase' }),
  );
  const club = await phone.club(server.address);
  expect((await club.signIn('Ada', 'passphrase')).error.code).toBe('wrong-passphrase');
  expect(valueOf(await club.signIn(' ADA ', 'p\u00e1ssphrase'))).toMatchObject({
    name: 'Ada',
    isKept: true,
  });
  expect((await phone.open(host.state.online.link)).state.online.player).toBe(0);

  valueOf(await club.signOut(true));
  expect((await playMove(host, 'b2')).error.message).toMatch(/no longer signed in/);
  expect(await phone.store.online.account(server.address)).toBeNull();
  const stored = JSON.stringify([server.sql('select * from players'), server.logged]);
  expect([/scrypt 16384 8 5/.test(stored), /p.{1,2}ssphrase(?!")/.test(stored)]).toEqual([
    true,
    false,
  ]);
});

test.each([
  ['Zoë', 'ZOE\u0308'],
  ['Straße', 'STRASSE'],
  ['ΟΔΥΣΣΕΥΣ', 'οδυσσευσ'],
  ['Ada L', 'Ａｄａ\u00a0 l'],
  ['Ada', 'A\u200dda'],
])('of two who keep %j and %j at once, one does, and no guest can take it', async (one, other) => {
  const server = await serverOn();
  const players = await Promise.all([one, other].map(server.player));
  const answers = await Promise.all(players.map((player) => keep(server, player)));
  expect(answers.map(codeOf).sort()).toEqual(['name-taken', 'ok']);
  const { token } = await server.player('Eve');
  const tries = [
    await server.api('POST /players', null, { name: other }),
    await server.api('PATCH /account', token, { name: one }),
  ];
  expect(tries.map(codeOf)).toEqual(['name-taken', 'name-taken']);
});

test('nobody can keep the name of those who give none, or keep a newcomer out by another', async () => {
  const [server, elsewhere, own] = [await serverOn(), await serverOn(), device()];
  expect((await keep(server, await server.player('GUEST'))).body.error.message).toMatch(
    /for everyone/,
  );
  await keep(server, await server.player('Ada'));
  await own.invite(elsewhere.address);
  const { state } = await own.invite(server.address, {}, { name: undefined });
  expect(state.round.seats[0].name).toBe('Guest');
});

test('only ten guesses at a passphrase are looked at, however many come at once', async () => {
  const server = await serverOn();
  const ada = await server.player('Ada');
  expect((await keep(server, ada, { passphrase: 'short' })).body.error.message).toMatch(
    /8 characters/,
  );
  await keep(server, ada);
  const signIn = (guess) =>
    server.api('POST /account/sign-in', null, { name: 'Ada', passphrase: guess });
  const guesses = await Promise.all(Array.from({ length: 14 }, (_, at) => signIn(`guess ${at}`)));
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
  expect([(await signIn(passphrase)).status, codeOf(await keep(server, ada))]).toEqual([
    429,
    'not-now',
  ]);
  const confirmed = await server.api('POST /account/delete', ada.token, { passphrase: 'not this' });
  expect(codeOf(confirmed)).toBe('wrong-passphrase');
  server.sql('update players set attempted = attempted - 600001');
  expect((await signIn(passphrase)).status).toBe(200);
});

test('an export holds every finished game once, through rematches and pages', async () => {
  const server = await serverOn();
  const { id, ada, bob, act, play } = await tableAt(server, { wins: 1 });
  for (const moves of [STARTER_WINS, STARTER_WINS, 'b2']) {
    await play(moves);
    for (const player of [ada, bob]) await act(player, 'rematch');
  }
  for (let game = 0; game < 101; game++) {
    const { body } = await server.api('POST /matches', ada.token, {
      game: 'quarto',
      seats: ['me', 'easy'],
    });
    await server.api(`POST /matches/${body.id}/actions`, ada.token, {
      revision: 1,
      type: 'resign',
    });
  }
  const accounts = [{ server: server.address, ...ada }];
  const { club } = device(
    new Map([['online.json', JSON.stringify({ version: 1, accounts, matches: [] })]]),
  );
  const matches = valueOf(
    readMatches(valueOf(await (await club(server.address)).exportGames()), SYSTEM),
  );
  expect([matches.length, new Set(matches.map((match) => match.id)).size]).toEqual([103, 103]);
  expect(matches.slice(0, 2).map(({ rounds }) => rounds[0].seats[0].name)).toEqual(['Ada', 'Bob']);

  const pages = [(await server.api(`GET /players/${ada.id}/games`)).body];
  while (pages.at(-1).next)
    pages.push((await server.api(`GET /players/${ada.id}/games?before=${pages.at(-1).next}`)).body);
  expect(pages.map(({ games }) => games.length)).toEqual([20, 20, 20, 20, 20, 3]);
  const oldest = pages.at(-1).games.at(-1);
  const { text } = (await server.api(`GET /matches/${id}/rounds/${oldest.round}`)).body;
  expect([oldest.id, readRecords(text).value[0].tags.Player1]).toEqual([id, 'Ada']);
});

test("deleting an account resigns its games, frees its name, and leaves the opponent's whole", async () => {
  const server = await serverOn();
  const { path, ada, bob, act, play } = await tableAt(server, { rated: true });
  await keep(server, ada);
  await play(STARTER_WINS);
  for (const player of [ada, bob]) await act(player, 'rematch');
  await play('b2 a1');
  const remove = (body) => server.api('POST /account/delete', ada.token, body);
  expect([codeOf(await remove({})), codeOf(await remove({ passphrase }))]).toEqual([
    'wrong-passphrase',
    'ok',
  ]);

  const traces = ['tokens', 'ratings', 'games', 'open_seats'].flatMap((table) =>
    server.sql(`select * from ${table} where player_id = '${ada.id}'`),
  );
  expect([traces, (await server.api(`GET /players/${ada.id}`)).status]).toEqual([[], 404]);
  const { games } = (await server.api(`GET /players/${bob.id}/games`)).body;
  expect(games.map(({ termination, change }) => [termination, Math.sign(change)])).toEqual([
    ['resignation', 1],
    [null, -1],
  ]);
  expect(readRecords((await server.api(`GET ${path}/record`)).body).value).toHaveLength(2);
  expect(codeOf(await keep(server, await server.player('Ada')))).toBe('ok');
});

test('the leaderboard has bots apart, and leaves out the provisional, the lapsed and the banned', async () => {
  const server = await serverOn();
  const { ada, bob, act } = await tableAt(server, { rated: true });
  await server.api('PATCH /account', bob.token, { isBot: true });
  const board = async () => {
    const { people, bots } = (await server.api('GET /leaderboard?game=tictactoe')).body;
    return [people, bots].map((list) => list.map(({ name }) => name).join());
  };
  for (let game = 0; game < 16; game++) {
    if (game === 5) expect(await board()).toEqual(['', '']);
    for (const type of ['draw', 'rematch'])
      for (const player of [ada, bob]) await act(player, type);
  }
  expect(await board()).toEqual(['Ada', 'Bob']);
  const asBot = (player, isBot) => server.api('PATCH /account', player.token, { isBot });
  expect([codeOf(await asBot(ada, true)), (await asBot(bob, false)).body.isBot]).toEqual([
    'not-allowed',
    true,
  ]);

  const operator = await server.operator();
  await operator.ban(bob.id, true);
  expect(await board()).toEqual(['Ada', '']);
  await operator.ban(bob.id, false);
  server.sql(`update ratings set listed_until = 1 where player_id = '${ada.id}'`);
  expect(await board()).toEqual(['', 'Bob']);
});
