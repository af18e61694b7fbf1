import { seededRandom } from '@inarow/engine';
import { mkdtempSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { freePort, scratchFolder, shell } from '../scratch.js';
import { eventually, Load } from './load.js';
import { call, healthOf, serve } from './serve.js';

const scratch = scratchFolder();

async function loaded() {
  const [folder, port] = [mkdtempSync(join(scratch, 'data-')), await freePort()];
  const start = () => serve(['--port', port, '--data', folder, '--no-limits']);
  const server = await start();
  const load = new Load(server.address);
  await load.progress();
  return { folder, start, server, load };
}

test('over 100 kills under load, no acknowledged move is lost and none is doubled', async () => {
  const { start, load, server: first } = await loaded();
  const random = seededRandom(1);
  for (let kills = 0, server = first; kills < 100; kills++) {
    await sleep(random() * 100);
    expect(await server.stop('SIGKILL')).toBe('SIGKILL');
    server = await start();
    await load.progress();
  }
  expect(await load.finish()).toEqual([]);
});

test('the same check does notice commits that are lost', async () => {
  const { folder, start, server, load } = await loaded();
  await load.progress();
  await server.stop('SIGKILL');
  const log = join(folder, 'inarow.db-wal');
  truncateSync(log, statSync(log).size - 50_000);
  rmSync(join(folder, 'inarow.db-shm'));
  await start();
  expect((await load.finish()).join()).toMatch(/lost/);
});

test('a server that is asked to stop under load exits with 0, and loses nothing', async () => {
  const { start, server, load } = await loaded();
  expect(await server.stop('SIGTERM')).toBe(0);
  await start();
  await load.progress();
  expect(await load.finish()).toEqual([]);
});

test('a disk that takes no more gives 503, still shows games, and recovers', async () => {
  const { server, load } = await loaded();
  const { token } = (await call(server.address, 'POST /players', null, { name: 'Cy' })).body;
  const { id } = (await call(server.address, 'POST /matches', token, { game: 'quarto' })).body;
  const limitFiles = (bytes) => shell(`prlimit --pid ${server.pid} --fsize=${bytes}:`);
  await limitFiles(1);
  await eventually(async () => expect(await healthOf(server)).toBe(503));
  const abort = () =>
    call(server.address, `POST /matches/${id}/actions`, token, { revision: 1, type: 'abort' });
  expect(await abort()).toMatchObject({ status: 503, body: { error: { code: 'unavailable' } } });
  expect((await call(server.address, `GET /matches/${id}`)).body.status).toBe('waiting');

  await limitFiles('unlimited');
  await load.progress();
  await eventually(async () => expect(await healthOf(server)).toBe(200));
  expect([(await abort()).status, await load.finish()]).toEqual([200, []]);
  expect(server.err).toMatch(/cannot be written[^]*the database is back/);
});

test('several servers may start at once on a new folder, and share it', async () => {
  const args = ['--port', 0, '--data', join(scratch, 'shared'), '--no-limits'];
  const servers = await Promise.all([1, 2, 3].map(() => serve(args)));
  const load = new Load(...servers.map(({ address, err }) => address ?? expect.fail(err)));
  await load.progress();
  expect(await load.finish()).toEqual([]);
});
