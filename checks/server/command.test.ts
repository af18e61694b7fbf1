import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { INAROW, scratchFolder, shell } from '../scratch.js';
import { call, healthOf, serve } from './serve.js';

const home = scratchFolder();
const serveHere = (...args) => serve(args, { env: { INAROW_HOME: home } });

test('with no set-up it serves the page, plays a bot, logs JSON, and keeps what it was told', async () => {
  const server = await serveHere('--port', 0);
  expect(server.out).toMatch(/^inarow is at http:\/\/127\.0\.0\.1:\d+\/\n/);
  expect(await (await fetch(server.address)).text()).toContain('name="inarow-server"');
  const { token } = (await call(server.address, 'POST /players', null, { name: 'Ada' })).body;
  const invitation = { game: 'quarto', seats: ['easy', 'me'] };
  const { id } = (await call(server.address, 'POST /matches', token, invitation)).body;
  const { moves } = (await call(server.address, `GET /matches/${id}?after=1`)).body;

  const backup = await serveHere('--backup', join(home, 'copy.db'));
  expect([await backup.ended, existsSync(join(home, 'copy.db'))]).toEqual([0, true]);
  const second = await serveHere('--port', new URL(server.address).port);
  expect([await second.ended, second.err]).toEqual([
    1,
    expect.stringMatching(/port \d+ is in use/),
  ]);

  expect([await healthOf(server), await server.stop('SIGTERM')]).toEqual([200, 0]);
  const log = server.err.trim().split('\n');
  expect(JSON.parse(log.at(-1)).msg).toBe('stopped');
  const again = await serveHere('--port', 0);
  expect([moves.length, (await call(again.address, `GET /matches/${id}`)).body.moves]).toEqual([
    1,
    moves,
  ]);
});

test('under a public path it answers with that path or without, and links name it', async () => {
  const { address } = await serveHere('--port', 0, '--url', 'https://games.example/play');
  const { token } = (await call(`${address}play/`, 'POST /players', null, { name: 'Ada' })).body;
  const { body } = await call(address, 'POST /matches', token, { game: 'quarto' });
  expect(body.url).toBe(`https://games.example/play/#/match/${body.id}`);
  expect((await fetch(`${address}play`)).url).toBe(`${address}play/`);
});

test.each([
  [['--database', 'mysql://me:secret@127.0.0.1/games'], 2, /must begin with postgres:\/\/\n$/],
  [['--url', 'ftp://games.example'], 2, /is not an address/],
  [['--trust-proxy', 'everyone'], 2, /--trust-proxy takes/],
  [['--lan', '--host', '127.0.0.1'], 2, /cannot be used with/],
  [['--data', join(home, 'file')], 1, /file is not a folder/],
])('%j is refused with its cause', async (args, status, cause) => {
  writeFileSync(join(home, 'file'), '');
  const server = await serveHere('--port', 0, ...args);
  expect([await server.ended, server.err]).toEqual([status, expect.stringMatching(cause)]);
});

test('the operator lists, renames, bans and resets players, and closes a running server', async () => {
  const data = join(home, 'club');
  const { address } = await serveHere('--port', 0, '--data', data);
  const admin = (words) =>
    shell(`"${process.execPath}" "${INAROW}" admin ${words} --data "${data}"`);
  const register = (name, code) => call(address, 'POST /players', null, { name, code });
  const ada = (await register('Ada')).body;
  await Promise.all([register('Twin'), register('twin')]);
  await call(address, 'POST /account/keep', ada.token, { passphrase: 'correct horse' });
  const statusOf = async ({ token }) => (await call(address, 'GET /account', token)).status;

  await admin('rename ada Grace');
  await admin('ban grace');
  expect(await admin('players RAC')).toMatch(new RegExp(`^${ada.id} .* kept,banned +Grace\\n$`));
  expect(await statusOf(ada)).toBe(403);
  await admin(`unban ${ada.id}`);
  const [passphrase] = /\S+$/m.exec(await admin('reset-passphrase Grace'));
  const { body } = await call(address, 'POST /account/sign-in', null, {
    name: 'Grace',
    passphrase,
  });
  expect([await statusOf(ada), await statusOf(body)]).toEqual([401, 200]);
  await expect(admin('ban Twin')).rejects.toMatchObject({
    cause: { code: 2, stderr: expect.stringMatching(/2 guests are called "Twin"/) },
  });

  await admin('close "open sesame"');
  const tries = [
    await register('Cy'),
    await register('Cy', 'open'),
    await register('Cy', 'open sesame'),
  ];
  expect([...tries.map(({ status }) => status), await statusOf(body)]).toEqual([
    403, 403, 201, 200,
  ]);
  await admin('open');
  expect((await register('Di')).status).toBe(201);
});
