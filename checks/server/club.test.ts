import { seededRandom } from '@inarow/engine';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import { ROOT } from '../scratch.js';
import { startCluster } from './cluster.js';
import { eventually } from './load.js';
import { call } from './serve.js';

const RATED = { game: 'tictactoe', clock: '30+0', rated: true };

let cluster;
beforeAll(async () => (cluster = await startCluster()).remove);

/** Sends a request to each address in turn, until it has an answer that is not "try again". */
function insisting(addresses) {
  let requests = 0;
  return async (...request) => {
    for (;;) {
      const answer = await call(addresses[requests++ % 2], ...request);
      if (![0, 204, 503].includes(answer.status)) return answer;
      await sleep(20);
    }
  };
}

async function register(ask, count) {
  const players = [];
  while (players.length < count)
    players.push((await ask('POST /players', null, { name: 'Ada' })).body);
  return players;
}

test('1,000 seekers at once on two processes make 500 games, with nobody in two', async () => {
  const { url, addresses } = await cluster.pair();
  const ask = insisting(addresses);
  const players = await register(ask, 1000);
  const answers = await Promise.all(players.map(({ token }) => ask('POST /seeks', token, RATED)));
  const isSeated = ({ body }, at) => body.seats.some(({ id }) => id === players[at].id);
  expect([answers.every(isSeated), new Set(answers.map(({ body }) => body.id)).size]).toEqual([
    true,
    500,
  ]);
  const counts =
    'select (select count(*) from matches), count(*), count(distinct player_id) from open_seats';
  expect(await cluster.sql(url, counts)).toBe('500|1000|1000\n');
});

test('kills at the ends of games neither lose nor double a rating change', async () => {
  const { start, servers, addresses } = await cluster.pair();
  const [ask, random] = [insisting(addresses), seededRandom(3)];
  const players = await register(ask, 4);
  const ended = [];
  let [isOn, unanswered] = [true, 0];
  // Each player is at several tables, so that their games also end at the same moment.
  async function table(_, at) {
    const [one, other] = [players[at % 4], players[(at + 1 + (at % 3)) % 4]];
    const { id } = (await ask('POST /matches', one.token, RATED)).body;
    let match = (await ask(`POST /matches/${id}/join`, other.token, {})).body;
    async function act({ token }, type) {
      const answer = await ask(`POST /matches/${id}/actions`, token, {
        type,
        revision: match.revision,
      });
      if (answer.status !== 200 && type === 'resign') unanswered++;
      match = (answer.status === 200 ? answer : await ask(`GET /matches/${id}`)).body;
    }
    while (isOn) {
      await act(random() < 0.5 ? one : other, 'resign');
      ended.push(match);
      for (const player of [one, other]) await act(player, 'rematch');
    }
  }
  const tables = Promise.all(Array.from({ length: 12 }, table));
  // It goes on until kills have come between the commit of an end and its answer.
  for (let kills = 0; kills < 20 || unanswered < 2; kills++) {
    const before = ended.length;
    await eventually(() => expect(ended.length).toBeGreaterThan(before + 10));
    await servers[kills % 2].stop('SIGKILL');
    servers[kills % 2] = await start(kills % 2);
  }
  isOn = false;
  await tables;

  for (const { id } of players) {
    const changes = ended.flatMap(({ seats, ratings }) =>
      ratings.filter((_, at) => seats[at].id === id),
    );
    const [{ games, rating }] = Object.values((await ask(`GET /players/${id}`)).body.ratings);
    expect(games).toBe(changes.length);
    expect(rating).toBeCloseTo(
      changes.reduce((sum, { change }) => sum + change, 1500),
      1,
    );
  }
});

test('a database of version 1 is migrated, and accounts, lists and tournaments work on it', async () => {
  const { addresses } = await cluster.pair(
    join(ROOT, 'packages/server/test/fixtures/database-1.sql'),
  );
  const ask = insisting(addresses);
  const [{ token }] = await register(ask, 1);
  const [other] = await register(ask, 1);
  const named = { name: 'Ada', passphrase: 'correct horse' };
  const answers = [
    await ask('POST /account/keep', token, named),
    await ask('POST /account/keep', other.token, named),
    await ask('POST /account/sign-in', null, named),
    await ask(`POST /players/${other.id}/block`, token, {}),
    await ask('POST /tournaments', token, {
      name: 'Cup',
      game: 'tictactoe',
      size: 2,
      levels: ['easy', 'hard'],
    }),
    ...(await Promise.all(
      ['lobby', 'account', 'account/games', 'leaderboard?game=quarto'].map((path) =>
        ask(`GET /${path}`, token),
      ),
    )),
  ];
  expect(answers.map(({ status }) => status)).toEqual([
    200, 409, 200, 200, 201, 200, 200, 200, 200,
  ]);
  await eventually(async () =>
    expect((await ask(`GET /tournaments/${answers[4].body.id}`)).body.status).toBe('over'),
  );
  expect((await ask('POST /account/delete', token, named)).status).toBe(200);
  const [{ id }] = (await ask('GET /matches/5bj63ndym3qc')).body.seats;
  expect((await ask(`GET /players/${id}/games`)).body.games).toMatchObject([
    { round: 1, result: 1 },
  ]);
});
