import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

const PERIOD = 5000;
/** The games are first played to between none and this many moves, as live games would stand. */
const DEEPEST = 60;
const AT_ONCE = 50;

const quantile = (sorted, part) => sorted[Math.floor(part * (sorted.length - 1))];

/** Resolves to the process and the address that it printed. */
export async function startServer([program, ...args]) {
  const execArgv = ['--import', new URL('probe.js', import.meta.url).href];
  const env = { ...process.env, NODE_ENV: 'production', DATABASE_URL: '' };
  const server = fork(program, args, { execArgv, env, stdio: ['ignore', 'pipe', 'ignore', 'ipc'] });
  process.once('exit', () => server.kill());
  for (;;) {
    const address = /http:\S+/.exec(await once(server.stdout, 'data'))?.[0];
    if (address) return { server, address };
  }
}

async function usageOf(server) {
  server.send('usage');
  const [{ userCPUTime, systemCPUTime, maxRSS }] = await once(server, 'message');
  return { microseconds: userCPUTime + systemCPUTime, megabytes: maxRSS / 1024 };
}

/** Plays `moves` moves in each of `games` games, one every five seconds, and gives the figures. */
export async function measure(command, sitDown, { games, moves }) {
  const { server, address } = await startServer(command);
  const [sockets, tables] = [[], []];
  let made = 0;
  async function prepare() {
    while (made < games) {
      const at = made++;
      const table = (tables[at] = {
        play: await sitDown(address, `game-${at}`, sockets),
        number: 0,
      });
      while (table.number < at % (DEEPEST + 1)) await table.play(table.number++);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, prepare));

  const [before, start, times] = [await usageOf(server), performance.now(), []];
  async function playOn(table) {
    // Each game has its own phase, so moves bunch by chance as people's do.
    const first = start + Math.random() * PERIOD;
    for (let move = 0; move < moves; move++) {
      const due = first + move * PERIOD;
      await sleep(Math.max(0, due - performance.now()));
      await table.play(table.number++);
      // Counting from when the move was due also counts any time for which it was held up here.
      times.push(Math.max(0, performance.now() - due));
    }
  }
  await Promise.all(tables.map(playOn));
  const after = await usageOf(server);
  for (const socket of sockets) socket.disconnect();
  await Promise.all([once(server, 'exit'), server.kill()]);
  times.sort((a, b) => a - b);
  return {
    median: quantile(times, 0.5),
    slowest: quantile(times, 0.99),
    cpu: (after.microseconds - before.microseconds) / times.length,
    megabytes: after.megabytes,
  };
}
