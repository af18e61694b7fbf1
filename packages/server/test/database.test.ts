import Libsql from 'libsql';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp } from '../src/index.js';
import { device, eventually, scratchFolder, serverOn, tableAt, until } from './servers.js';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

/** The invitations in a dump are dated now, since they expire by the calendar. */
function folderWith(dump) {
  const folder = scratchFolder();
  const file = new Libsql(join(folder, 'inarow.db'));
  file.exec(fixture(dump));
  file.exec(`update matches set state = json_set(state, '$.round.date', '${new Date().toISOString()}')
    where revision = 1`);
  file.close();
  return folder;
}

test('a database and a device of version 1 open whole, and play goes on', async () => {
  const server = await serverOn(folderWith('database-1.sql'));
  const stored = fixture('online-1.json').replaceAll('http://127.0.0.1:4311/', server.address);
  const ada = device(new Map([['online.json', stored]]));
  const [{ link, title }] = await ada.store.online.matches();
  const { state } = await ada.open(link);
  expect([title, state.online.player, state.online.text, state.score.wins]).toEqual([
    'Tic-tac-toe against Bob',
    0,
    'Bob offers a draw.',
    [1, 0],
  ]);
  const path = `/matches/${link.split('/').at(-1)}`;
  expect(
    (await server.api(`GET ${path}/record`)).body.replaceAll(
      server.address,
      'http://127.0.0.1:4311/',
    ),
  ).toBe(fixture('match-1.inarow'));
  const [{ token }] = JSON.parse(stored).accounts;
  expect((await server.api('GET /account', token)).body.matches).toHaveLength(1);
  const { revision } = (await server.api(`GET ${path}`)).body;
  const { body } = await server.api(`POST ${path}/actions`, token, { revision, type: 'draw' });
  expect(body.result).toBe('draw');
  const { games } = (await server.api(`GET /players/${body.seats[1].id}/games`)).body;
  expect(games).toMatchObject([
    { round: 2, seat: 2, result: 'draw' },
    { round: 1, seat: 1, result: 1, seats: [{ name: 'Ada' }, { name: 'Bob' }] },
  ]);
});

test('a database of version 2 opens whole, with its accounts, ratings and tournaments', async () => {
  const server = await serverOn(folderWith('database-2.sql'));
  const named = { name: 'ada', passphrase: 'correct horse' };
  const { id, token } = (await server.api('POST /account/sign-in', null, named)).body;
  const read = async (path) => (await server.api(`GET ${path}`, token)).body;
  expect(Object.values((await read(`/players/${id}`)).ratings)).toMatchObject([
    { rating: 1741.48, games: 1 },
  ]);
  expect(await read('/account')).toMatchObject({
    matches: [{ waitsFor: 'your-answer', opponents: [{ name: 'Bob' }] }],
    blocked: [{ name: 'Eve' }],
  });
  expect((await read('/account/games')).text).toContain('1. a1 a2 2. b1 b2 3. c1');
  expect((await read('/lobby')).tournaments).toMatchObject([{ name: 'Cup', entrants: 1 }]);
});

test('a database from a newer release is refused, and left as it is', async () => {
  const server = await serverOn();
  await server.close();
  server.sql("insert into kysely_migration values ('999-later', '2099-01-01')");
  const contents = () =>
    ['uptime', 'processes', 'kysely_migration', 'sqlite_master'].map((table) =>
      server.sql(`select * from ${table}`),
    );
  const before = contents();
  await expect(serverOn(server.folder)).rejects.toThrow(
    /from a newer inarow \(migration 999-later/,
  );
  expect(contents()).toEqual(before);
});

test('a file that is not a database is named, and left as it is', async () => {
  const folder = scratchFolder();
  const [file, text] = [join(folder, 'inarow.db'), 'my notes\n'.repeat(100)];
  writeFileSync(file, text);
  await expect(serverOn(folder)).rejects.toThrow(/inarow\.db: file is not a database/);
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test('a backup that is made during play is a database that a server runs on', async () => {
  const server = await serverOn();
  const { path, bob, play } = await tableAt(server);
  await play('b2');
  const folder = scratchFolder();
  const copy = join(folder, 'copy.db');
  await backUp(server.folder, copy);
  await play('a1');
  await expect(backUp(server.folder, copy)).rejects.toThrow(/exists already/);
  renameSync(copy, join(folder, 'inarow.db'));
  const action = { revision: 3, type: 'move', move: 'c3' };
  const { body } = await (await serverOn(folder)).api(`POST ${path}/actions`, bob.token, action);
  expect(body.moves).toEqual(['b2', 'c3']);
});

test('a change that another process made, and never announced, reaches those who watch', async () => {
  const server = await serverOn();
  const { id, play } = await tableAt(await serverOn(server.folder));
  const host = await device().open(`${server.address}#/match/${id}`);
  await play('b2');
  expect((await until(host, ({ position }) => position.lastMove)).position.lastMove).toBe('b2');
});

test('a damaged match fails alone, and is logged', async () => {
  const server = await serverOn();
  const [damaged, whole] = [await tableAt(server), await tableAt(server, { clock: '1+0' })];
  await whole.play('b2 a1');
  server.sql(`update matches set state = '{', revision = 9, due = 1 where id = '${damaged.id}'`);
  await server.skip(70_000);
  await eventually(() => expect(server.sql('select id from matches where due > 1')).toEqual([]));
  expect((await damaged.get()).error.code).toBe('internal');
  expect(server.logged.filter((line) => line.includes('cannot be read'))).toHaveLength(1);
});
