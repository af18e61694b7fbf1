// What a move costs `inarow serve`, beside a bare relay. `--boardgame DIR` adds the server of a
// boardgame.io that is installed in that folder.
import { cpus, loadavg } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { filledFolder, inarow, newFolder } from './filled.js';
import { measure } from './load.js';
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

const columns = (name, ...cells) =>
  console.log(name.padEnd(28), ...cells.map((cell) => cell.padStart(12)));

async function report(name, command, sitDown) {
  const { median, slowest, cpu, megabytes } = await measure(command, sitDown, { games, moves });
  const times = [median, slowest].map((time) => `${time.toFixed(1)} ms`);
  columns(name, ...times, `${cpu.toFixed(0)} µs`, `${megabytes.toFixed(0)} MB`);
}

console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}, load ${loadavg()[0]}`);
console.log(`${games} games of gomoku, each with a move every 5 s for ${5 * moves} s.`);
const filled = stored > 0 && (await filledFolder(stored));
columns('', 'median', '99%', 'CPU a move', 'peak memory');
await report('bare relay', [here('relay.js'), newFolder()], relayTable);
await report('inarow', inarow(newFolder()), inarowTable);
if (filled) await report('inarow, with those stored', inarow(filled), inarowTable);
if (values.boardgame) {
  await report('boardgame.io', [here('boardgame.js'), resolve(values.boardgame)], boardgameTable);
}
