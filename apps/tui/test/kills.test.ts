import { newGame, readRecords, seededRandom } from '@inarow/engine';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { inarow, scratchFolder, start } from './command.js';

const KILLS = 20;
/** A board on which the squares can be filled in order without a line. */
const GAME = 'mnk:size=19,k=19,players=4';
const MOVES = newGame(GAME).legalMoves.slice(0, 300);
const PLAY = ['play', GAME, ...Array(4).fill(['-p', 'human']).flat(), '--save', 'copy.inarow'];

const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
const movesIn = (path) => readRecords(readFileSync(path)).value[0].position.moves;

/** Checks that the history and the file of `--save` both hold every move that was announced. */
function expectNothingLost(home, stdout) {
  const announced = MOVES.slice(0, stdout.match(/ plays /g).length);
  const saved = readdirSync(join(home, 'matches')).filter((name) => name.endsWith('.inarow'));
  expect(saved).toHaveLength(1);
  for (const path of [join('matches', saved[0]), 'copy.inarow']) {
    expect(movesIn(join(home, path)).slice(0, announced.length)).toEqual(announced);
  }
  return announced.length;
}

// With its input waiting, the command does little but save, so that is where a kill finds it.
test(`none of ${KILLS} kills loses a move that was announced`, async () => {
  const random = seededRandom(1);
  for (let kill = 0; kill < KILLS; kill++) {
    const home = scratchFolder();
    const { child, prints, finished } = start(PLAY, { home });
    child.stdin.write(`${MOVES.join('\n')}\n`);
    await prints(/ plays /);
    sleep(20 * random());
    child.kill('SIGKILL');
    expectNothingLost(home, (await finished).stdout);
  }
});

test('a kill in the middle of a save loses nothing, and the next run clears up after it', async () => {
  const home = scratchFolder();
  const fault = fileURLToPath(new URL('kill-while-saving.cjs', import.meta.url));
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(fault)}` };
  const { stdout } = await inarow(PLAY, { home, env, input: `${MOVES.join('\n')}\n` });
  expect(expectNothingLost(home, stdout)).toBe(4);
  expect(readdirSync(join(home, 'matches'))).toHaveLength(2);

  // The lock is made to look old, so that the test need not wait for it to go stale.
  utimesSync(join(home, '.store.inarow-lock'), 1, 1);
  const resumed = await inarow(['play', '--resume'], { home });
  expect(resumed.stdout).toContain(`Moves so far: ${MOVES.slice(0, 4).join(' ')}\n`);
  expect(readdirSync(home, { recursive: true }).filter((path) => /(^|[\\/])\./.test(path))).toEqual(
    [],
  );
});

test('what kills left behind under the first release is cleared away, and nothing else', async () => {
  const home = scratchFolder();
  mkdirSync(join(home, 'matches'));
  const names = ['matches/20260101000000000-a.inarow.123456789', 'latest.42', 'notes.1'];
  for (const name of names) {
    writeFileSync(join(home, name), '[Ga');
    utimesSync(join(home, name), 1, 1);
  }
  await inarow(['play', '-p', 'human', '-p', 'human'], { home, input: 'b2\n' });
  expect(names.filter((name) => existsSync(join(home, name)))).toEqual(['notes.1']);
});
