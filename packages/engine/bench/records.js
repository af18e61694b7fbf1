// Whether reading records scales: ten times the records in ten times the time, and the same memory.
// It is plain JavaScript on the built package, so that no TypeScript loader counts in the memory.
import { execFileSync } from 'node:child_process';
import { newGame, seededRandom, streamRecords, writeRecord } from '@inarow/engine';

const GAMES = ['tictactoe', 'mnk:size=9,k=5', 'ultimate', 'quarto'];
const RECORDS_A_CHUNK = 100;

function randomChunk() {
  const random = seededRandom(1);
  const records = Array.from({ length: RECORDS_A_CHUNK }, (_, index) => {
    let position = newGame(GAMES[index % GAMES.length]);
    while (!position.outcome) position = position.play(position.randomMove(random));
    return writeRecord({ position, tags: { Player1: 'Ada', Player2: 'Hal' } });
  });
  return Buffer.from(records.join(''));
}

async function read(count) {
  const chunks = Array(count / RECORDS_A_CHUNK).fill(randomChunk());
  const started = performance.now();
  let finished = 0;
  for await (const { result } of streamRecords(chunks)) if (result !== null) finished++;
  const seconds = (performance.now() - started) / 1000;
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(
    `  ${finished.toLocaleString('en').padStart(7)}  ${seconds.toFixed(2)} s  ${megabytes} MB`,
  );
}

if (process.argv[2]) {
  await read(Number(process.argv[2]));
} else {
  console.log('Records of random games read from a stream, the time, and the peak memory');
  // Peak memory belongs to a whole process, so each trial gets its own.
  for (const count of ['10000', '100000']) {
    execFileSync(process.execPath, [process.argv[1], count], { stdio: 'inherit' });
  }
}
