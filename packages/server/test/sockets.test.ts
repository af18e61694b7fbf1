import fc from 'fast-check';
import { expect, test } from 'vitest';
import { device, eventually, serverOn, socketTo, tableAt, until } from './servers.js';

const once = (socket, name) => new Promise((resolve) => socket.once(name, resolve));

test('a connection with a wrong token is told nothing, and can do nothing', async () => {
  const server = await serverOn();
  const { id, get, play } = await tableAt(server);
  const { ask, heard } = socketTo(server);
  expect(await ask('watch', { id, token: 'guess' })).toEqual({
    ok: false,
    error: { code: 'unknown-token', message: expect.any(String) },
  });
  await play('b2');
  expect((await ask('act', { type: 'resign', revision: 3 })).ok).toBe(false);
  expect([heard, (await get()).status]).toEqual([[], 'playing']);
});

test('a player who connects again before the old connection has ended stays connected', async () => {
  const server = await serverOn();
  const ada = await device().invite(server.address);
  const id = ada.state.online.link.split('/').at(-1);
  const { token } = await server.player('Bob');
  const [old, fresh] = [socketTo(server), socketTo(server)];
  await old.ask('join', { id, token });
  for (const { ask } of [old, fresh]) await ask('watch', { id, token });
  await until(ada, ({ online }) => online.presence[1] === 'connected');
  old.socket.disconnect();
  await eventually(() =>
    expect(server.sql('select sum(connections) as n from presence')[0].n).toBe(2),
  );
  expect((await fresh.ask('watch', { id, token })).value.attendance.awaySince).toEqual([
    null,
    null,
  ]);
  expect((await fresh.ask('act', { type: 'abort', revision: 2 })).ok).toBe(true);
  fresh.socket.disconnect();
  await until(ada, ({ online }) => online.presence[1] === 'away');
});

test('a request with any value in any of its fields is answered, and never fails the server', async () => {
  const server = await serverOn(undefined, { limits: false });
  const { id, ada } = await tableAt(server, { game: 'gomoku', clock: '30+0' });
  const { ask } = socketTo(server);
  const usual = {
    ...{ id, token: ada.token, name: 'Ada', type: 'move', move: 'h8', revision: 2, thought: 5 },
    ...{ game: 'quarto', seats: ['me'], clock: '1+1', wins: 2, rated: false },
  };
  const names = ['register', 'update', 'create', 'join', 'watch', 'act', 'end', '__proto__'];
  const odd = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.string({ unit: 'binary' }), fc.double());
  const field = fc.constantFrom(...Object.keys(usual));
  const body = fc.oneof(
    odd,
    ...Array(4).fill(fc.tuple(field, odd).map(([key, value]) => ({ ...usual, [key]: value }))),
  );
  const codes = new Set();
  const send = async (name, sent) => void codes.add((await ask(name, sent)).error?.code ?? 'ok');
  await fc.assert(fc.asyncProperty(fc.constantFrom(...names), body, send), {
    seed: 1,
    numRuns: 1500,
  });
  expect([...codes]).toEqual(expect.arrayContaining(['ok', 'malformed', 'not-found']));
  expect([codes.has('internal'), codes.has('unavailable')]).toEqual([false, false]);
});

test('a message that is too large, or that wants no answer, ends the connection', async () => {
  const server = await serverOn();
  const [large, mute] = [socketTo(server).socket, socketTo(server).socket];
  const ended = Promise.all([once(large, 'disconnect'), once(mute, 'disconnect')]);
  large.emit('register', { name: 'x'.repeat(20_000) }, () => expect.unreachable());
  mute.emit('register', { name: 'Ada' });
  await ended;
  expect(server.sql('select id from players')).toEqual([]);
});

test('an app of an unknown version is told so', async () => {
  const { socket } = socketTo(await serverOn(), 99);
  expect((await once(socket, 'connect_error')).message).toMatch(/another version of inarow/);
});
