// Databases that are as large as a busy server's. Their rows are copies of a few real ones.
import Libsql from 'libsql';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startServer } from './load.js';
import { inarowTable } from './tables.js';

const scratch = mkdtempSync(join(tmpdir(), 'inarow-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true }));

export const newFolder = () => mkdtempSync(join(scratch, 'data-'));

export const inarow = (folder) => [
  fileURLToPath(new URL('../../apps/tui/dist/inarow.js', import.meta.url)),
  ...['serve', '--port', '0', '--no-limits', '--data', folder],
];

const upTo = (count) =>
  `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${count})`;
const random = (bytes) => `lower(hex(randomblob(${bytes})))`;

/** The id of the player with a number. The first has played in one game of every 50. */
export const playerId = (number) => String(number).padStart(12, '0');

/** A folder with that many finished games of 30 moves, and a rated player for every ten of them. */
export async function filledFolder(games) {
  const folder = newFolder();
  const { server, address } = await startServer(inarow(folder));
  const sockets = [];
  const play = await inarowTable(address, '', sockets);
  for (let number = 0; number < 30; number++) await play(number);
  await sockets[0].emitWithAck('act', { type: 'resign', revision: 2 });
  for (const socket of sockets) socket.disconnect();
  await Promise.all([once(server, 'exit'), server.kill()]);

  const [path, players, now] = [join(folder, 'inarow.db'), games / 10, Date.now()];
  const player = (number) => `printf('%012d', ${number})`;
  const file = new Libsql(path);
  file.exec(`pragma journal_mode = off; pragma cache_size = -500000;
    ${upTo(games)} insert or ignore into matches (id, revision, created, state)
      select ${random(6)}, revision, created, state from n, (select * from matches limit 1);
    ${upTo(players)} insert into players (id, name, created) select ${player('i')}, 'Ada', 0 from n;
    ${upTo(players)} insert into tokens select ${random(32)}, ${player('i')} from n;
    ${upTo(players)} insert into ratings select ${player('i')}, game, 1000 + abs(random() % 1000), 60,
      0.09, 20, ${now}, i % 10 = 0, ${2 * now} from n, (select * from games limit 1);
    ${upTo(2 * games)} insert into games
      select ${player(`iif(i % 100 = 0, 1, 1 + abs(random() % ${players}))`)}, printf('%014d', i),
        match_id, 1, game, 1500, summary from n, (select * from games limit 1)`);
  file.close();
  console.log(`${games} finished games take ${Math.round(statSync(path).size / 2 ** 20)} MB.`);
  return folder;
}
