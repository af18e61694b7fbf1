// How long the lobby, the leaderboard and a profile take at a million games, and at a hundredth of that.
import { filledFolder, inarow, playerId } from './filled.js';
import { startServer } from './load.js';

const SIZES = [10_000, 1_000_000];
const REQUESTS = 1000;

async function ask(address, path, token, body) {
  const response = await fetch(`${address}api/v1/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: body && JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

/** A server with a live game for every 500 that it has stored. */
async function serverOf(games) {
  const { server, address } = await startServer(inarow(await filledFolder(games)));
  const seek = async () => {
    const { token } = await ask(address, 'players', null, { name: 'Ada' });
    await ask(address, 'seeks', token, { game: 'gomoku' });
  };
  for (let live = 0; live < games / 500; live += 20)
    await Promise.all(Array.from({ length: 40 }, seek));
  return { server, address, players: games / 10 };
}

const profileOf = (number) =>
  ['', '/games', '/graph?game=gomoku'].map((part) => `players/${playerId(number)}${part}`);

const PAGES = {
  lobby: () => ['lobby'],
  leaderboard: () => ['leaderboard?game=gomoku'],
  'any profile': (players) => profileOf(1 + Math.floor(Math.random() * players)),
  'the busiest profile': () => profileOf(1),
};

const servers = [await serverOf(SIZES[0]), await serverOf(SIZES[1])];
console.log(`The median of ${REQUESTS} requests, at ${SIZES.join(' and at ')} games:`);
for (const [name, pathsOf] of Object.entries(PAGES)) {
  const times = servers.map(() => []);
  // The two take turns, so that both meet the same noise.
  for (let request = 0; request < 2 * REQUESTS; request++) {
    const [{ address, players }, start] = [servers[request % 2], performance.now()];
    for (const path of pathsOf(players)) await ask(address, path);
    times[request % 2].push(performance.now() - start);
  }
  const [small, large] = times.map((each) => each.sort((a, b) => a - b)[REQUESTS / 2]);
  console.log(
    `${name.padEnd(20)} ${small.toFixed(2)} ms  ${large.toFixed(2)} ms  ${(large / small).toFixed(2)} times`,
  );
}
for (const { server } of servers) server.kill();
