// Every route and every socket message, tried by those who have no business with it.
import { ANSWERS } from '@inarow/session/online';
import { expect, test } from 'vitest';
import { CALLS } from '../src/calls.js';
import { eventually, serverOn, socketTo, tableAt } from './servers.js';

/** What a stranger gets, and whether it is open to nobody in particular. */
const READ = ['ok', 'open'];
const own = (code = 'ok') => [code];
const EXPECTED = {
  ...{ find: READ, profile: READ, graph: READ, games: READ, round: READ, leaderboard: READ },
  ...{ lobby: READ, tournament: READ, tournamentRecords: READ, register: READ, watch: READ },
  ...{ match: READ, record: READ, signIn: ['wrong-passphrase', 'open'] },
  ...{ update: own(), mine: own(), archive: own(), block: own(), unblock: own(), create: own() },
  ...{ enter: own(), seek: own(), unseek: own(), keep: own(), deleteAccount: own() },
  ...{ signOut: own('not-now'), leave: own('not-now'), makeTournament: own('not-allowed') },
  ...{ start: own('not-allowed'), cancel: own('not-allowed'), join: own('full') },
  ...{ withdraw: own('not-your-seat'), act: own('not-your-seat') },
};

const ROUTES = {
  ...Object.fromEntries(Object.entries(CALLS).map(([name, { route }]) => [name, route])),
  ...{ register: 'POST /players', create: 'POST /matches', join: 'POST /matches/:id/join' },
  ...{ act: 'POST /matches/:id/actions', seek: 'POST /seeks', match: 'GET /matches/:id' },
  record: 'GET /matches/:id/record',
};

async function club() {
  const server = await serverOn();
  const table = await tableAt(server);
  const passphrase = 'correct horse';
  const [banned, out] = await Promise.all(['Mal', 'Gone'].map(server.player));
  for (const { token } of [table.ada, out])
    await server.api('POST /account/keep', token, { passphrase });
  await server.api('POST /account/sign-out', out.token, { everywhere: true });
  await (await server.operator()).ban(banned.id, true);
  const tournament = await server.api('POST /tournaments', table.ada.token, {
    name: 'Cup',
    game: 'quarto',
  });
  const ids = { matches: table.id, players: table.ada.id, tournaments: tournament.body.id };
  const bodyFor = (name) => ({
    id: ids[/\/(\w+)/.exec(ROUTES[name] ?? '/matches')[1]],
    name: ['find', 'signIn'].includes(name) ? 'Ada' : `Eve ${name}`,
    ...{
      game: 'quarto',
      round: 1,
      passphrase: 'wrong horse',
      key: 'k',
      type: 'resign',
      revision: 2,
    },
  });
  return {
    server,
    table,
    bodyFor,
    tokens: { nobody: undefined, banned: banned.token, out: out.token },
  };
}

/** Asks as each of the four, and gives the codes of their answers. */
async function codesFor({ server, tokens }, name, ask) {
  const codes = {};
  for (const [who, token] of Object.entries(tokens)) codes[who] = await ask(token);
  if (name === 'seek')
    void server.api('POST /seeks', (await server.player('Cy')).token, { game: 'quarto' });
  return { name, ...codes, stranger: await ask((await server.player('Eve')).token) };
}

function expected(name) {
  const [stranger, isOpen] = EXPECTED[name];
  return {
    name,
    nobody: isOpen ? stranger : 'unknown-token',
    banned: 'banned',
    out: 'unknown-token',
    stranger,
  };
}

test('each route lets in only whom it should', async () => {
  const it = await club();
  const before = await it.table.get();
  for (const [name, route] of Object.entries(ROUTES)) {
    const body = it.bodyFor(name);
    const [method, path] = route.replace(':id', body.id).replace(':round', '1').split(' ');
    const line =
      method === 'GET' ? `GET ${path}?${new URLSearchParams(body)}` : `${method} ${path}`;
    const ask = async (token) =>
      (await it.server.api(line, token, method === 'GET' ? undefined : body)).body.error?.code ??
      'ok';
    expect(await codesFor(it, name, ask)).toEqual(expected(name));
  }
  expect(await it.table.get()).toEqual(before);
  const logged = it.server.logged
    .map((line) => JSON.parse(line))
    .filter(({ msg }) => msg === 'request');
  const served = JSON.parse(it.server.logged.find((line) => line.includes('"routes"'))).routes;
  expect(new Set(logged.map(({ method, route }) => `${method} ${route}`))).toEqual(new Set(served));
});

test('each socket message lets in only whom it should', async () => {
  const it = await club();
  const before = await it.table.get();
  for (const name of Object.keys(ANSWERS)) {
    async function ask(token) {
      const socket = socketTo(it.server);
      const body = { ...it.bodyFor(name), token };
      // These two speak for whoever began to watch.
      const watched = ['act', 'check'].includes(name) && (await socket.ask('watch', body));
      return (watched?.error ?? (await socket.ask(name, body)).error)?.code ?? 'ok';
    }
    expect(await codesFor(it, name, ask)).toEqual({
      ...expected(name === 'check' ? 'watch' : name),
      name,
    });
  }
  expect(await it.table.get()).toEqual(before);
});

test('a ban reaches a connection that was open before it', async () => {
  const { server, table } = await club();
  const { ask } = socketTo(server);
  await ask('watch', { id: table.id, token: table.ada.token });
  const move = async () => (await ask('act', { type: 'move', move: 'z9', revision: 2 })).error.code;
  expect(await move()).toBe('illegal-move');
  await (await server.operator()).ban('Ada', true);
  await eventually(async () => expect(await move()).toBe('banned'));
});
