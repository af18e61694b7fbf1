import { newGame, readRecords } from '@inarow/engine';
import { currentRound } from '@inarow/session';
import { inviteOnline } from '@inarow/session/remote';
import { expect, test } from 'vitest';
import { proxyTo } from './proxy.js';
import { device, eventually, playAll, serverOn, socketTo, tableAt, until } from './servers.js';

/** After O's b1, X wins with c3. */
const GIVEN = { board: 'xx./oo./x..', turn: 2, moves: ['b1'] };
const { setup } = newGame('tictactoe', GIVEN);

test('a match from a position keeps it through a restart and a rematch, and in its record', async () => {
  const first = await serverOn();
  const { path, ada, bob, act, get, play } = await tableAt(first, GIVEN);
  const start = { board: setup, moves: ['b1'], setupMoves: 1, turn: 1, rated: false };
  expect(await get()).toMatchObject(start);
  await play('c3');
  await act(ada, 'rematch');
  await act(bob, 'rematch');
  await first.close();

  const server = await serverOn(first.folder);
  expect((await server.api(`GET ${path}`)).body).toMatchObject({
    ...start,
    seats: [{ name: 'Bob' }, { name: 'Ada' }],
  });
  const records = readRecords((await server.api(`GET ${path}/record`)).body).value;
  expect(records.map(({ position }) => [position.setup, ...position.moves])).toEqual([
    [setup, 'b1', 'c3'],
    [setup, 'b1'],
  ]);
});

test('an ordinary match has no board, in its JSON or its record', async () => {
  const server = await serverOn();
  const { path, get } = await tableAt(server, { board: '.../.../...' });
  expect(Object.keys(await get()).filter((key) => /board|setup/.test(key))).toEqual([]);
  expect((await server.api(`GET ${path}/record`)).body).not.toContain('Board');
});

test('a start that cannot be played, or rated, is refused with its cause', async () => {
  const server = await serverOn();
  const { token } = await server.player('Ada');
  for (const [fields, cause] of [
    [{ board: 'xxx/ooo/...' }, /impossible/],
    [{ board: 7 }, /board must be a string/],
    [{ turn: 2 }, /only be given with a board/],
    [{ moves: [1] }, /moves/],
    [{ moves: 'b2 b2' }, /b2 is taken/],
    [{ ...GIVEN, moves: 'c2' }, /the game is over/],
    [{ ...GIVEN, rated: true }, /cannot be rated/],
    [{ moves: 'b2', rated: true }, /cannot be rated/],
  ]) {
    const { status, body } = await server.api('POST /matches', token, {
      game: 'tictactoe',
      ...fields,
    });
    expect([status, body.error.message]).toEqual([400, expect.stringMatching(cause)]);
  }
});

test("given moves are nobody's turn: they cannot be taken back, and leave a round free to abort", async () => {
  const { ada, act, get } = await tableAt(await serverOn(), { moves: 'b2 a1 c3' });
  expect((await act(ada, 'takeback')).body.error.message).toMatch(/no move to take back/);
  expect((await act(ada, 'abort')).body.termination).toBe('aborted');
  expect((await get()).moves).toEqual(['b2', 'a1', 'c3']);
});

test('a built-in level plays from the diagram', async () => {
  const { get } = await tableAt(await serverOn(), { ...GIVEN, moves: null, seats: ['me', 'hard'] });
  await eventually(async () => expect(await get()).toMatchObject({ moves: ['c2'], result: 2 }));
});

test('the apps play from a diagram and keep the game, and an app that knows none is told so', async () => {
  const server = await serverOn();
  const guest = device();
  const ada = await device().invite(server.address, GIVEN);
  const bob = await guest.join(ada.state.online.link);
  await until(ada, ({ phase }) => phase === 'playing');
  await playAll([ada, bob], 'c3');
  await bob.settled();
  const round = currentRound(await guest.store.load((await guest.store.ids())[0]));
  expect([round.position.setup, round.setupMoves, round.result]).toEqual([setup, 1, 1]);

  const id = ada.state.online.link.split('/').at(-1);
  expect((await socketTo(server).ask('watch', { id })).error.message).toMatch(/newer inarow/);
});

test('an invitation is called off if its server ignores the position, as an older one does', async () => {
  const server = await serverOn();
  const ignoring = (message, isUp) =>
    isUp ? { text: message.replace('"board"', '"unknown"') } : undefined;
  const { address } = await proxyTo(server, ignoring);
  const { options, store } = device();
  const invitation = { game: 'tictactoe', board: 'x../.../...' };
  const made = await inviteOnline(address, invitation, { ...options, name: 'Ada' });
  expect(made.error.message).toMatch(/server needs a newer inarow/);
  expect(await store.online.matches()).toEqual([]);
  expect(JSON.parse(server.sql('select state from matches')[0].state).calledOff).toBe('aborted');
});
