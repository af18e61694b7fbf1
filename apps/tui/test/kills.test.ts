import { newGame, readRecords, seededRandom } from '@inarow/engine';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, start } from './command.js';

const KILLS = 200;
/** A board on which the squares can be filled in order without a line. */
const GAME = 'mnk:size=19,k=19,players=4';
const MOVES = newGame(GAME).legalMoves.slice(0, 300);
const PEOPLE = Array(4).fill(['-p', 'human']).flat();

const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

// With its input waiting, the command does little but save, so that is where a kill finds it.
test(`${KILLS} kills during saves lose no more than the move being written`, async () => {
  const random = seededRandom(1);
  let cutShort = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    const home = scratchFolder();
    const { child, prints, finished } = start(['play', GAME, ...PEOPLE], { home });
    child.stdin.write(`${MOVES.join('\n')}\n`);
    await prints(/ plays /);
    sleep(10 * random());
    child.kill('SIGKILL');
    const announced = (await finished).stdout.match(/ plays /g).length;

    const files = readdirSync(join(home, 'matches'));
    const saved = files.filter((name) => name.endsWith('.inarow'));
    expect(saved).toHaveLength(1);
    const { moves } = readRecords(readFileSync(join(home, 'matches', saved[0]))).value[0].position;
    expect(moves).toEqual(MOVES.slice(0, moves.length));
    expect(moves.length).toBeGreaterThanOrEqual(announced - 1);
    // A temporary file shows that the kill came in the middle of a write.
    if (files.length > 1) cutShort++;
  }
  expect(cutShort).toBeGreaterThan(0);
}, 600_000);
