import { expect, test } from 'vitest';
import { Limits } from '../src/limits.js';
import { device, serverOn, STARTER_WINS, tableAt } from './servers.js';

const times = (count, each) => Promise.all(Array.from({ length: count }, (_, at) => each(at)));

async function register(server, count, headersOf = () => ({})) {
  const answers = [];
  for (let at = 0; at < count; at++) {
    answers.push(await server.api('POST /players', null, { name: 'Ada' }, headersOf(at)));
  }
  return answers.filter(({ status }) => status !== 201);
}

const fromMany = (at) => ({ 'X-Forwarded-For': `198.51.100.${at % 200}` });

test('a class of 60 behind one address plays at once, and everyone watches too', async () => {
  const server = await serverOn();
  const tables = await times(30, () => tableAt(server));
  // The watchers share the server's thread here, so all at once they could outlast their own timeouts.
  for (const table of tables) {
    const { url } = await table.get();
    await times(4, () => device().open(url));
  }
  const results = await Promise.all(
    tables.map(async (table) => (await table.play(STARTER_WINS)).result),
  );
  expect(results).toEqual(Array(30).fill(1));
  expect(await server.text('metrics')).not.toContain('code="too-many"');
});

test('too many new players get 429 with Retry-After, whatever a stranger says it forwards', async () => {
  const [refused, ...others] = await register(await serverOn(), 301, fromMany);
  expect([refused.status, refused.body.error.code, others]).toEqual([429, 'too-many', []]);
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
});

test("a trusted proxy's clients are counted apart, and its scheme and host make the links", async () => {
  const server = await serverOn(undefined, { trustProxy: ['loopback'] });
  expect(await register(server, 301, fromMany)).toEqual([]);
  const forwarded = { 'X-Forwarded-Proto': 'https', 'X-Forwarded-Host': 'games.example' };
  const linkAt = async (each) =>
    (await each.api(`GET ${(await tableAt(each)).path}`, null, undefined, forwarded)).body.url;
  expect(await linkAt(server)).toMatch(/^https:\/\/games\.example\/#\/match\//);
  expect(await linkAt(await serverOn())).toMatch(/^http:\/\/127\.0\.0\.1:/);
});

test('a player has 50 open matches at most, unless the limits are lifted', async () => {
  const server = await serverOn();
  const { token } = await server.player('Ada');
  const invite = (at = server) => at.api('POST /matches', token, { game: 'tictactoe' });
  const [{ body }] = await times(50, () => invite());
  expect((await invite()).body.error.message).toMatch(/50 open matches/);
  await server.api(`POST /matches/${body.id}/actions`, token, { revision: 1, type: 'abort' });
  expect((await invite()).status).toBe(201);
  expect((await invite(await serverOn(server.folder, { limits: false }))).status).toBe(201);
});

test('connections are counted for each address, with a whole IPv6 network as one', () => {
  const limits = new Limits(true);
  const held = Array.from({ length: 600 }, (_, at) => limits.connect(`2001:db8::${at}`).value);
  expect(limits.connect('2001:db8:0:0:1::').error.message).toMatch(/from this address/);
  expect(limits.connect('2001:db8:0:1::').ok).toBe(true);
  held[0]();
  expect(limits.connect('2001:db8::1').ok).toBe(true);
});
