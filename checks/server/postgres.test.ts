import { seededRandom } from '@inarow/engine';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import { startCluster } from './cluster.js';
import { eventually, Load } from './load.js';
import { call, healthOf, serve } from './serve.js';

let cluster;
beforeAll(async () => (cluster = await startCluster()).remove);

test('over 100 kills of either of two processes, no acknowledged move is lost or doubled', async () => {
  const { start, servers, addresses } = await cluster.pair();
  const [load, random] = [new Load(...addresses), seededRandom(2)];
  for (let kills = 0; kills < 100; kills++) {
    await load.progress();
    await sleep(random() * 100);
    const at = Math.floor(random() * 2);
    await servers[at].stop('SIGKILL');
    await load.progress(['http']);
    servers[at] = await start(at);
  }
  expect(await load.finish()).toEqual([]);
});

test('both processes outlive restarts and crashes of the database, and lose nothing', async () => {
  const { servers, addresses } = await cluster.pair();
  const load = new Load(...addresses);
  // More restarts than a pool has connections, since one that leaks them would then hang.
  for (const mode of Array(3).fill(['fast', 'immediate']).flat()) {
    await load.progress();
    await cluster.stop(mode);
    for (const server of servers) {
      await eventually(async () => expect(await healthOf(server)).toBe(503));
    }
    await cluster.start();
  }
  await load.progress();
  expect(await load.finish()).toEqual([]);
  expect(Object.keys(load.statuses).filter((status) => status !== '409')).toEqual([
    '200',
    '201',
    '503',
  ]);
  expect(await Promise.all(servers.map(({ stop }) => stop('SIGTERM')))).toEqual([0, 0]);
});

test("a bot's turn and a flag are taken over when the process that had them is killed", async () => {
  const { servers, addresses } = await cluster.pair();
  const { token } = (await call(addresses[0], 'POST /players', null, { name: 'Ada' })).body;
  const invitation = { game: 'ultimate', seats: ['me', 'max'], clock: '3s+0' };
  const path = `/matches/${(await call(addresses[0], 'POST /matches', token, invitation)).body.id}`;
  await call(addresses[0], `POST ${path}/actions`, token, {
    revision: 1,
    type: 'move',
    move: 'e5',
  });
  await servers[0].stop('SIGKILL');
  const { body } = await call(addresses[1], `GET ${path}?after=2`);
  expect(body.moves).toHaveLength(2);
  expect((await call(addresses[1], `GET ${path}?after=3`)).body.termination).toBe('time');
});

test('a database from a newer release is refused untouched, and no password is shown', async () => {
  const { url, servers } = await cluster.pair();
  await Promise.all(servers.map(({ stop }) => stop('SIGTERM')));
  await cluster.sql(url, "insert into kysely_migration values ('999-later', '2099')");
  const before = await cluster.sql(url, 'select * from uptime');
  const refused = await serve(['--port', 0, '--database', url.replace('@', ':secret@')]);
  expect([await refused.ended, refused.err]).toEqual([1, expect.stringMatching(/newer inarow/)]);
  expect(refused.err).not.toContain('secret');
  expect(await cluster.sql(url, 'select * from uptime')).toBe(before);
});
