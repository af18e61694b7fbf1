import { seededRandom } from '@inarow/engine';
import { playMove, takeOffer, timesLeft } from '@inarow/session';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { first, proxyTo } from './proxy.js';
import { device, eventually, movesOf, playAll, serverOn, until, valueOf } from './servers.js';

/** Ada reaches the server through a proxy, and Bob directly. They have both moved. */
async function pair(invitation = {}) {
  const server = await serverOn();
  const proxy = await proxyTo(server);
  const ada = await device().invite(proxy.address, invitation);
  const id = ada.state.online.link.split('/').at(-1);
  const bob = await device().join(`${server.address}#/match/${id}`);
  await until(ada, ({ acceptsMove }) => acceptsMove);
  await playAll([ada, bob], 'b2 a1');
  return {
    server,
    proxy,
    ada,
    bob,
    get: async () => (await server.api(`GET /matches/${id}`)).body,
  };
}

const isCutOff = ({ online }) => online.connection === 'reconnecting';

test('a move that is never announced shows up while there is still time to answer it', async () => {
  const { proxy, ada, bob } = await pair({ clock: '20s+0' });
  await playAll([ada, bob], 'c3');
  proxy.meddle = first(/"update"/, 'drop');
  valueOf(await playMove(bob, 'a3'));
  expect(movesOf(ada)).toBe('b2 a1 c3');
  await until(ada, ({ acceptsMove }) => acceptsMove);
  await playAll([ada, bob], 'a2');
});

test.each([
  ['is lost on its way', /"act"/, 'drop'],
  ['is cut off on its way', /"act"/, 'cut'],
  ['arrives, but its answer does not', /"ok":true.*c3/, 'cut'],
])('a move that %s is played once', async (_, pattern, fate) => {
  const { proxy, ada, get } = await pair();
  proxy.meddle = first(pattern, fate);
  const cutOff = until(ada, isCutOff);
  valueOf(await playMove(ada, 'c3'));
  expect((await cutOff).online.text).toBe('No connection. Your move is kept. Trying again...');
  expect(await get()).toMatchObject({ revision: 5, moves: ['b2', 'a1', 'c3'] });
});

test('a new connection that is never greeted is given up for another', async () => {
  const { proxy, ada, bob } = await pair();
  proxy.meddle = first(/^40\{"sid"/, 'drop');
  proxy.cut();
  await playAll([ada, bob], 'c3');
});

test('a move that comes too late is taken back, with the reason', async () => {
  const { proxy, ada, bob } = await pair();
  proxy.meddle = () => 'cut';
  const sent = playMove(ada, 'c3');
  await until(ada, isCutOff);
  valueOf(await takeOffer(bob, 'resign'));
  expect(movesOf(ada)).toBe('b2 a1 c3');
  proxy.meddle = () => undefined;
  expect((await sent).error.message).toMatch(/the round was over: Bob resigned/);
  expect([movesOf(ada), ada.state.round.result]).toEqual(['b2 a1', 1]);
});

test('nothing that is asked for during an outage happens after it', async () => {
  const { proxy, ada, get } = await pair();
  proxy.meddle = () => 'cut';
  proxy.cut();
  await until(ada, isCutOff);
  expect((await takeOffer(ada, 'resign')).error.message).toMatch(/until the connection is back/);
  proxy.meddle = () => undefined;
  await until(ada, (state) => !isCutOff(state));
  expect(await get()).toMatchObject({ revision: 4, status: 'playing' });
});

test('a slow connection is not charged for the time that a move is on its way', async () => {
  const { proxy, ada, get } = await pair({ clock: '30+0' });
  proxy.meddle = first(/"act"/, 2000);
  const [shown] = timesLeft(ada.state.round, Date.now());
  valueOf(await playMove(ada, 'c3'));
  expect(shown - (await get()).clocks[0]).toBeLessThan(1000);
});

test('a restarted server is found again, and the time without one is charged to nobody', async () => {
  const { server, ada, bob, get } = await pair({ clock: '3+0' });
  const [before] = (await get()).clocks;
  await server.close();
  // The last sign of life is moved back, as if the outage had lasted an hour.
  server.sql('update uptime set beat = beat - 3600000');
  await until(ada, isCutOff);
  const sent = playMove(ada, 'c3');
  await serverOn(server.folder, { port: server.port });
  valueOf(await sent);
  await until(bob, ({ acceptsMove }) => acceptsMove);
  expect(before - (await get()).clocks[0]).toBeLessThan(60_000);
});

test('a move shows although an outage has lasted longer than the clock had left', async () => {
  const server = await serverOn();
  let outage = 0;
  const own = device(undefined, { now: () => Date.now() + outage, random: Math.random });
  const ada = await own.invite(server.address, { clock: '3+0' });
  const bob = await device().join(ada.state.online.link);
  await until(ada, ({ acceptsMove }) => acceptsMove);
  await playAll([ada, bob], 'b2 a1');
  await server.close();
  outage = 600_000;
  const sent = playMove(ada, 'c3');
  expect([movesOf(ada), ada.state.acceptsMove]).toEqual(['b2 a1 c3', false]);
  await serverOn(server.folder, { port: server.port });
  expect(valueOf(await sent).round.result).toBeNull();
});

test("through delays, losses and cuts, every client ends on the server's position", async () => {
  const server = await serverOn();
  const proxy = await proxyTo(server);
  const random = seededRandom(13);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const games = [
    'tictactoe',
    'quarto',
    'ultimate',
    'mnk:size=6,k=4,players=3',
    'mnk:size=7,k=4,players=4',
  ];
  const tables = await Promise.all(
    [...games, ...games].map(async (game) => {
      const hosts = [await device().invite(proxy.address, { game, wins: 3 })];
      const { online, position } = hosts[0].state;
      while (hosts.length < position.game.seats) hosts.push(await device().join(online.link));
      return [...hosts, await device().open(online.link)];
    }),
  );

  const faults = { drop: 0, cut: 0 };
  proxy.meddle = () => {
    const fate = random() < 0.04 ? pick(['drop', 'cut']) : random() * 40;
    if (fate in faults) faults[fate]++;
    return fate;
  };
  const sent = [];
  while (faults.drop < 30 || faults.cut < 30) {
    for (const host of tables.flat()) {
      const { acceptsMove, position, offers } = host.state;
      const open = offers.filter(({ command, refusal }) => command && !refusal);
      const mild = open.filter(({ id }) => !['resign', 'abort'].includes(id));
      if (mild.length > 0 && random() < 0.05) sent.push(takeOffer(host, pick(mild).id));
      else if (acceptsMove) sent.push(playMove(host, pick(position.legalMoves)));
    }
    await sleep(50);
  }
  proxy.meddle = () => undefined;
  expect((await Promise.all(sent)).filter(({ ok }) => ok).length).toBeGreaterThan(100);

  for (const hosts of tables) {
    await eventually(async () => {
      const { body } = await server.api(
        `GET /matches/${hosts[0].state.online.link.split('/').at(-1)}`,
      );
      const shown = hosts.map(({ state }) => [
        state.position.moves,
        state.round.result,
        isCutOff(state),
      ]);
      expect(shown).toEqual(hosts.map(() => [body.moves, body.result, false]));
    });
  }
});
