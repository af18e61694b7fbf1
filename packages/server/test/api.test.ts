import { readRecords } from '@inarow/engine';
import { expect, test } from 'vitest';
import { eventually, serverOn, STARTER_WINS, tableAt } from './servers.js';

const refusal = ({ status, body }) => `${status} ${body.error.code}: ${body.error.message}`;

test('a match is made, joined and played, and its record can be read by anyone', async () => {
  const server = await serverOn();
  const [ada, bob] = [await server.player('Ada'), await server.player('Bob')];
  const made = await server.api('POST /matches', ada.token, { game: 'tictactoe', clock: '3+2' });
  const path = `/matches/${made.body.id}`;
  expect([made.status, made.body]).toMatchObject([
    201,
    {
      url: `${server.address}#/match/${made.body.id}`,
      game: 'mnk:size=3x3,k=3,players=2',
      status: 'waiting',
      seats: [{ id: ada.id, name: 'Ada' }, null],
      clocks: [180_000, 180_000],
    },
  ]);
  let match = (await server.api(`POST ${path}/join`, bob.token, {})).body;
  expect((await server.api(`POST ${path}/join`, bob.token, {})).body).toEqual(match);
  for (const move of STARTER_WINS.split(' ')) {
    const action = { revision: match.revision, type: 'move', move };
    match = (await server.api(`POST ${path}/actions`, [ada, bob][match.turn - 1].token, action))
      .body;
  }
  expect(match).toMatchObject({ revision: 7, status: 'over', result: 1, turn: null, legal: [] });
  const [record] = readRecords((await server.api(`GET ${path}/record`)).body).value;
  expect(record).toMatchObject({ result: 1, tags: { Player2: 'Bob', TimeControl: '180+2' } });
  expect((await server.api(`GET /players/${ada.id}`)).body).toMatchObject({ name: 'Ada' });
});

test('each wrong action gets its own status and changes nothing', async () => {
  const server = await serverOn();
  const { path, ada, bob, act, get, play } = await tableAt(server);
  const before = await play('b2');
  const eve = await server.player('Eve');
  const send = (body, token = bob.token) => server.api(`POST ${path}/actions`, token, body);
  const answers = [
    await send('{"revision":'),
    await send('[]'),
    await send({ type: 'move', move: 'a1' }),
    await send({ revision: '3', type: 'move', move: 'a1' }),
    await act(bob, 'move', { move: 7 }),
    await act(bob, 'constructor'),
    await send({}, null),
    await send({}, 'nonsense'),
    await act(eve, 'resign'),
    await act(ada, 'move', { move: 'a1' }),
    await server.api('POST /matches/nosuchmatch0/join', bob.token, {}),
    await act(bob, 'move', { move: 'a1', revision: 2 }),
    await act(bob, 'move', { move: 'a1', revision: 99 }),
    await server.api(`POST ${path}/join`, eve.token, {}),
    await act(bob, 'rematch'),
    await act(bob, 'move', { move: 'x'.repeat(20_000) }),
    await act(bob, 'move', { move: 'b2' }),
    await act(bob, 'move', { move: '\u001b[2J' }),
  ];
  expect(answers.map(refusal)).toMatchInlineSnapshot(`
    [
      "400 malformed: the address or the body is not well formed; a body is JSON",
      "400 malformed: the request must be a JSON object",
      "400 malformed: revision is missing",
      "400 malformed: revision must be a number",
      "400 malformed: move must be a string",
      "400 malformed: type must be one of move, resign, abort, claim, draw, takeback, rematch, decline",
      "401 unknown-token: that needs a token; send it as "Authorization: Bearer TOKEN"",
      "401 unknown-token: this server does not know that token",
      "403 not-your-seat: you have no seat in this match",
      "403 not-your-turn: it is Bob's turn",
      "404 not-found: there is no such match on this server",
      "409 old-revision: the match is at revision 3, not 2",
      "409 old-revision: the match is at revision 3, not 99",
      "409 full: every seat is taken, but you can watch",
      "409 not-now: the round is not over",
      "413 too-large: a body may have 16384 bytes at most",
      "422 illegal-move: b2 is taken",
      "422 illegal-move: "�[2j" is not a square; use a1 to c3, or 1 to 9",
    ]
  `);
  expect(await get()).toEqual(before);
});

test('each wrong invitation, name and address is refused with its cause', async () => {
  const server = await serverOn();
  const { token } = await server.player('Ada');
  const invite = (more) => server.api('POST /matches', token, { game: 'tictactoe', ...more });
  const answers = [
    await invite({ game: 'chess' }),
    await invite({ game: 'module:./game.js' }),
    await invite({ seats: ['me', 'module:./bot.js'] }),
    await invite({ seats: ['me', 'ugi:sh'] }),
    await invite({ seats: ['me', 'me'] }),
    await invite({ seats: ['me', 'open', 'open'] }),
    await invite({ clock: 'soon' }),
    await invite({ wins: 0 }),
    ...(await Promise.all(
      ['', 'A\u001b[31m', 'A\u0000', 'A\ud800', 'x'.repeat(99), 5].map((name) =>
        server.api('POST /players', null, { name }),
      ),
    )),
    await server.api('GET /matches/%00'),
    await server.api('GET /matches/%zz'),
    await server.api('GET /matches/nosuchmatch0?after=-1'),
    await server.api('GET /players/nobody'),
    await server.api('DELETE /matches'),
  ];
  expect(answers.map(refusal)).toMatchInlineSnapshot(`
    [
      "400 malformed: unknown game "chess"; choose tictactoe, gomoku, renju, mnk, ultimate or quarto",
      "400 malformed: unknown game "module"; choose tictactoe, gomoku, renju, mnk, ultimate or quarto",
      "400 malformed: a seat is me, open, easy, medium, hard or max, not "module:./bot.js"",
      "400 malformed: a seat is me, open, easy, medium, hard or max, not "ugi:sh"",
      "400 malformed: a player can hold only one seat",
      "400 malformed: mnk:size=3x3,k=3,players=2 has 2 seats, but there are 3 players",
      "400 malformed: "soon" is not a clock; write 3+2 for three minutes and two seconds a turn, or 10s+0.1s",
      "400 malformed: a match is played to 1 to 99 wins, not 0",
      "400 malformed: the name "" needs at least one letter",
      "400 malformed: the name "A�[31m" holds a control character",
      "400 malformed: the name "A�" holds a control character",
      "400 malformed: the name is not valid Unicode",
      "400 malformed: a name may be 40 characters long at most",
      "400 malformed: name must be a string",
      "404 not-found: there is no such match on this server",
      "400 malformed: the address or the body is not well formed; a body is JSON",
      "400 malformed: after must be a revision, which is a whole number",
      "404 not-found: there is no such player",
      "404 not-found: there is nothing at that address",
    ]
  `);
  expect(server.sql('select count(*) as count from matches')[0].count).toBe(0);
});

test('a name stays text in a query, an answer and a record', async () => {
  const server = await serverOn();
  const name = `'); -- "]\\ <b>`;
  const { token } = await server.player(name);
  const { body } = await server.api('POST /matches', token, { game: 'tictactoe' });
  const [record] = readRecords((await server.api(`GET /matches/${body.id}/record`)).body).value;
  expect([body.seats[0].name, record.tags.Player1]).toEqual([name, name]);
});

test('an action that is sent many times at once is carried out once', async () => {
  const { ada, act, get } = await tableAt(await serverOn());
  const sent = ['b2', 'b2', 'a1', 'c3'].map((move) => act(ada, 'move', { move, revision: 2 }));
  const statuses = (await Promise.all(sent)).map(({ status }) => status);
  expect(statuses.sort()).toEqual([200, 409, 409, 409]);
  expect(await get()).toMatchObject({ revision: 3, moves: [expect.any(String)] });
});

test('of many who join at once through two processes, each open seat takes one', async () => {
  const first = await serverOn();
  const servers = [first, await serverOn(first.folder)];
  const players = await Promise.all([...'ABCDEFGH'].map(first.player));
  const game = 'mnk:size=6,k=4,players=4';
  const { id } = (await first.api('POST /matches', players[0].token, { game })).body;
  const joins = await Promise.all(
    players
      .slice(1)
      .map(({ token }, at) => servers[at % 2].api(`POST /matches/${id}/join`, token, {})),
  );
  const seated = players.filter((_, at) => at === 0 || joins[at - 1].status === 200);
  const { seats } = (await first.api(`GET /matches/${id}`)).body;
  expect(seats.map(({ name }) => name).sort()).toEqual(seated.map(({ name }) => name));
  expect(joins.filter(({ status }) => status === 409)).toHaveLength(4);
});

test('a request waits for a later revision, and is answered when the server stops', async () => {
  const server = await serverOn();
  const { get, play } = await tableAt(server);
  const isWaiting = () =>
    eventually(async () => expect(await server.text('metrics')).toMatch(/^inarow_connections 1$/m));
  expect((await get('?after=1')).revision).toBe(2);
  const next = get('?after=2');
  await isWaiting();
  await play('b2');
  expect((await next).moves).toEqual(['b2']);
  const last = get('?after=3');
  await isWaiting();
  await server.close();
  expect((await last).revision).toBe(3);
});

test('a flag falls, and an invitation expires, with nobody asking', async () => {
  const server = await serverOn();
  const { ada, act, get, play } = await tableAt(server, { clock: '3+0' });
  await play('b2 a1');
  const { id } = (await server.api('POST /matches', ada.token, { game: 'quarto' })).body;
  await server.skip(7 * 86_400_000);
  await eventually(() => expect(server.sql('select id from matches where due > 0')).toEqual([]));
  expect(await get()).toMatchObject({ result: 2, termination: 'time', clocks: [0, 180_000] });
  expect(refusal(await act(ada, 'move', { move: 'c3' }))).toBe('409 over: the round is over');
  expect((await server.api(`GET /matches/${id}`)).body).toMatchObject({
    status: 'over',
    termination: 'expired',
  });
});

test('an invitation also grows old while no server runs', async () => {
  const server = await serverOn();
  await server.api('POST /matches', (await server.player('Ada')).token, { game: 'quarto' });
  await server.close();
  server.sql(
    "update matches set created = 0, state = json_set(state, '$.round.date', '2001-01-01')",
  );
  await serverOn(server.folder);
  expect(server.sql('select due, open_by from matches')).toMatchObject([
    { due: null, open_by: null },
  ]);
});

test('the record keeps a match that a rematch has followed', async () => {
  const server = await serverOn();
  const { path, ada, bob, act, play } = await tableAt(server, { wins: 1 });
  await play(STARTER_WINS);
  for (const player of [ada, bob]) await act(player, 'rematch');
  const records = readRecords((await server.api(`GET ${path}/record`)).body).value;
  expect(records.map(({ result, tags }) => [result, tags.Round])).toEqual([
    [1, '1'],
    [null, '1'],
  ]);
});

test('a token is given once, and is in no link, log, table or other answer', async () => {
  const server = await serverOn();
  const { path, ada, bob, act, play } = await tableAt(server);
  const seen = [
    await play('b2'),
    await act(bob, 'move', { move: 'b2' }),
    await server.api(`GET ${path}?token=${ada.token}`),
    await server.api(`GET /${ada.token}`),
    await server.api(`GET ${path}/record`, ada.token),
    await server.api(`GET /players/${ada.id}`, ada.token),
    await server.text('metrics'),
    server.sql('select * from players join tokens on id = player_id'),
    server.sql('select * from matches'),
    server.logged.map((line) => JSON.parse(line)),
  ];
  expect(ada.token).toMatch(/^[\w-]{43}$/);
  expect(JSON.stringify(seen)).toContain(ada.id);
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${ada.token}|${bob.token}`));
});

test('a search that never ends holds up nobody, and another process takes it over', async () => {
  const bots = {
    threads: 1,
    run: () => new Promise(() => undefined),
    close: async () => undefined,
  };
  const server = await serverOn(undefined, { bots });
  const slow = await tableAt(server, { seats: ['max', 'me'] });
  expect((await (await tableAt(server)).play(STARTER_WINS)).result).toBe(1);
  expect((await slow.get()).moves).toEqual([]);
  await serverOn(server.folder);
  expect((await slow.get('?after=1')).moves).toHaveLength(1);
});

test('after a swap the turn, the result and the ratings go by seat, and a foul is refused', async () => {
  const server = await serverOn();
  const { bob, act, play } = await tableAt(server, { game: 'renju:opening=swap2', rated: true });
  expect(await play('f8 g7 g8')).toMatchObject({ turn: 2, legal: ['black', 'white', 'more'] });
  const fouled = await play('black f9 h7 i6 h6 j9');
  expect(fouled.turn).toBe(2);
  expect(fouled.legal).not.toContain('h8');
  expect(refusal(await act(bob, 'move', { move: 'h8' }))).toMatch(/^422 .*double three/);
  const { result, ratings } = await play('e8 a1 d8 a3 h8');
  expect([result, ...ratings.map(({ change }) => Math.sign(change))]).toEqual([2, -1, 1]);
});

test("the server's bot makes every move of its turn in an opening", async () => {
  const server = await serverOn();
  const terms = { game: 'gomoku:opening=swap2', seats: ['easy', 'me'] };
  const { ada, act, get } = await tableAt(server, terms);
  await eventually(async () => expect((await get()).legal).toEqual(['black', 'white', 'more']));
  await act(ada, 'move', { move: 'black' });
  await eventually(async () => expect((await get()).moves).toHaveLength(5));
  expect((await get()).turn).toBe(2);
});
