import { readRecords } from '@inarow/engine';
import { gameDue, tournamentText, writeMatchLink } from '@inarow/session/club';
import { expect, test } from 'vitest';
import { device, eventually, serverOn, until, valueOf } from './servers.js';

async function organised(plan) {
  const server = await serverOn();
  const ada = await server.player('Ada');
  await server.api('POST /account/keep', ada.token, { passphrase: 'correct horse' });
  const make = (more) =>
    server.api('POST /tournaments', ada.token, { name: 'Cup', game: 'tictactoe', ...more });
  const { id } = (await make(plan)).body;
  const get = async () => (await server.api(`GET /tournaments/${id}`)).body;
  const act = (action, { token }) => server.api(`POST /tournaments/${id}/${action}`, token, {});
  return { server, ada, id, make, get, act };
}

/** Enters a level from a device of its own, and plays each game as it comes. */
async function enterBot(address, id, spec, at) {
  const own = device();
  const club = await own.club(address);
  const me = valueOf(await club.introduce({ name: `${spec} ${at}`, isBot: true }));
  valueOf(await club.act('enter', { id }));
  const view = club.tournament(id);
  for (const played = new Set([null]); ;) {
    const { value } = await until(
      view,
      (state) =>
        state.value && (state.value.status === 'over' || !played.has(gameDue(state.value, me.id))),
    );
    if (value.status === 'over') return value;
    const link = writeMatchLink({ server: address, id: gameDue(value, me.id) });
    await eventually(() => own.open(link, { occupant: { kind: 'bot', spec } }));
    played.add(gameDue(value, me.id));
  }
}

test('eight bots finish a tournament across a restart of the server', async () => {
  const { server, id, get } = await organised({ size: 8, rated: true, clock: '30+0' });
  const specs = ['hard', 'hard', 'medium', 'medium', 'easy', 'easy', 'random', 'random'];
  const ends = Promise.all(specs.map((spec, at) => enterBot(server.address, id, spec, at)));
  // The pauses between rounds are cut short.
  const hurry = setInterval(() => server.sql('update uptime set elapsed = elapsed + 1000'), 200);
  await eventually(async () => expect((await get()).round).toBeGreaterThanOrEqual(3));
  await server.close();
  await serverOn(server.folder, { port: server.port });
  const [end, ...others] = await ends.finally(() => clearInterval(hurry));

  expect(others).toEqual(others.map(() => end));
  expect(end.table.map(({ games, isBot }) => [games, isBot])).toEqual(Array(8).fill([7, true]));
  expect(end.table.reduce((sum, { points }) => sum + points, 0)).toBe(28);
  const records = readRecords((await server.api(`GET /tournaments/${id}/games`)).body.text).value;
  expect(records.map(({ tags, termination, result }) => [tags.Event, termination, result])).toEqual(
    end.games.map(({ result }) => ['Cup', null, result]),
  );
  expect(server.sql('select games from ratings').map(({ games }) => games)).toEqual(
    Array(8).fill(7),
  );
});

test('an absent player forfeits without a rating change, and two who are absent both get nothing', async () => {
  const { server, ada, get, act } = await organised({ size: 3, rated: true });
  for (const player of [ada, await server.player('Bob'), await server.player('Cy')])
    await act('enter', player);
  for (let round = 1; round <= 3; round++) {
    await eventually(async () => expect(server.sql('select id from matches')).toHaveLength(round));
    const path = `/matches/${(await get()).games.at(-1).id}`;
    const { body } = await server.api(`GET ${path}`, ada.token);
    const send = (action) =>
      server.api(`POST ${path}/actions`, ada.token, { revision: 1, ...action });
    if (body.seats[0].id === ada.id) {
      expect((await send({ type: 'abort' })).body.error.message).toBe('a tournament has no abort');
      await send({ type: 'move', move: 'b2' });
    }
    await server.skip(60_000);
    await eventually(async () => expect((await get()).games.at(-1).result).not.toBeNull());
    await server.skip(5000);
  }
  const end = await get();
  expect([tournamentText(end), end.table.map(({ points }) => points)]).toEqual([
    'Won by Ada',
    [2, 0, 0],
  ]);
  expect([
    server.sql('select * from ratings'),
    (await server.api('GET /lobby')).body.tournaments,
  ]).toEqual([[], []]);
});

test('places are not overbooked, and levels at the server play too', async () => {
  const { server, get, act } = await organised({ size: 4, levels: ['easy', 'hard'] });
  const players = await Promise.all([...'BCDEF'].map(server.player));
  const answers = await Promise.all(players.map((player) => act('enter', player)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409, 409]);
  expect(await get()).toMatchObject({ status: 'playing', entrants: 4, round: 1, rounds: 3 });

  const levels = await organised({ size: 2, levels: ['max', 'hard'] });
  await eventually(async () =>
    expect(tournamentText(await levels.get())).toBe('Won by Max (bot) and Hard (bot)'),
  );
});

test('a plan that cannot be run is refused with its cause, and one that nobody starts expires', async () => {
  const { server, ada, make, get, act } = await organised();
  const plans = [
    { size: 17 },
    { game: 'mnk:size=5,k=4,players=3' },
    { levels: ['ugi:sh'] },
    { clock: 'x' },
    { name: '\u001b' },
  ];
  const answers = [...(await Promise.all(plans.map(make))), await act('start', ada)];
  expect(answers.map(({ body }) => body.error.message)).toEqual(
    [
      /2 to 16 places/,
      /game for two/,
      /a level is one of/,
      /not a clock/,
      /control character/,
      /two entrants/,
    ].map((cause) => expect.stringMatching(cause)),
  );
  await server.skip(7 * 86_400_000);
  await eventually(async () => expect((await get()).status).toBe('cancelled'));
});

test("an owner's block keeps a player out, a deleted entrant leaves, and a ban cancels", async () => {
  const { server, ada, get, act } = await organised();
  const [bob, eve] = await Promise.all(['Bob', 'Eve'].map(server.player));
  await server.api(`POST /players/${eve.id}/block`, ada.token, {});
  expect([(await act('enter', eve)).status, (await act('enter', bob)).status]).toEqual([403, 200]);
  await server.api('POST /account/delete', bob.token, {});
  expect((await get()).entrants).toBe(0);
  await (await server.operator()).ban('Ada', true);
  expect([(await get()).status, (await server.api('GET /lobby')).body.tournaments]).toEqual([
    'cancelled',
    [],
  ]);
});

test('in a slow tournament the second player need not be there to win a forfeit', async () => {
  const { server, ada, get, act } = await organised({ size: 2, clock: '2d', levels: [] });
  for (const player of [ada, await server.player('Bob')]) await act('enter', player);
  await eventually(() => expect(server.sql('select id from matches')).toHaveLength(1));
  await server.skip(2 * 86_400_000);
  await eventually(async () => expect(tournamentText(await get())).toBe('Won by Bob'));
});
