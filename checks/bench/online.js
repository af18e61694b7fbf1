// What a move costs `inarow serve`, beside a bare relay. `--boardgame DIR` adds the server of a
// boardgame.io that is installed in that folder.
import Libsql from 'libsql';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { measure, startServer } from './load.js';
import { boardgameTable, inarowTable, relayTable } from './tables.js';

const option = (usual) => ({ type: 'string', default: usual });
const { values } = parseArgs({
  options: {
    games: option('2000'),
    moves: option('12'),
    stored: option('1000000'),
    boardgame: option(''),
  },
});
const [games, moves, stored] = [values.games, values.moves, values.stored].map(Number);

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'inarow-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true }));
const newFolder = () => mkdtempSync(join(scratch, 'data-'));
const inarow = (folder) => [
  here('../../apps/tui/dist/inarow.js'),
  ...['serve', '--port', '0', '--no-limits', '--data', folder],
];

/** A database with copies of one finished game of 30 moves, and a player for every ten of them. */
async function filledFolder() {
  const folder = newFolder();
  const { server, address } = await startServer(inarow(folder));
  const sockets = [];
  const play = await inarowTable(address, '', sockets);
  for (let number = 0; number < 30; number++) await play(number);
  await sockets[0].emitWithAck('act', { type: 'resign', revision: 2 });
  for (const socket of sockets) socket.disconnect();
  await Promise.all([once(server, 'exit'), server.kill()]);

  const path = join(folder, 'inarow.db');
  const file = new Libsql(path);
  const upTo = (count) =>
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${count})`;
  const random = (bytes) => `lower(hex(randomblob(${bytes})))`;
  file.exec(`pragma journal_mode = off; pragma cache_size = -200000;
    ${upTo(stored)} insert or ignore into matches select ${random(6)}, revision, due, open_by, created, state
      from n, (select * from matches limit 1);
    ${upTo(stored / 10)} insert or ignore into players select ${random(6)}, 'Ada', ${random(32)}, 0 from n`);
  file.close();
  console.log(`${stored} finished games take ${Math.round(statSync(path).size / 2 ** 20)} MB.`);
  return folder;
}

const columns = (name, ...cells) =>
  console.log(name.padEnd(28), ...cells.map((cell) => cell.padStart(12)));

async function report(name, command, sitDown) {
  const { median, slowest, cpu, megabytes } = await measure(command, sitDown, { games, moves });
  const times = [median, slowest].map((time) => `${time.toFixed(1)} ms`);
  columns(name, ...times, `${cpu.toFixed(0)} µs`, `${megabytes.toFixed(0)} MB`);
}

console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}, load ${loadavg()[0]}`);
console.log(`${games} games of gomoku, each with a move every 5 s for ${5 * moves} s.`);
const filled = stored > 0 && (await filledFolder());
columns('', 'median', '99%', 'CPU a move', 'peak memory');
await report('bare relay', [here('relay.js'), newFolder()], relayTable);
await report('inarow', inarow(newFolder()), inarowTable);
if (filled) await report('inarow, with those stored', inarow(filled), inarowTable);
if (values.boardgame) {
  await report('boardgame.io', [here('boardgame.js'), resolve(values.boardgame)], boardgameTable);
}
