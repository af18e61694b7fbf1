import { expect, test } from 'vitest';
import { served, transcript } from '../../test/served.js';

const THREE = ['7,7', '7,6', '8,7'];
const FIVE = [...THREE, '9,7', '10,7'];

/** The answers of a brain that plays at random, and so gives every kind in time. */
async function answers(stones) {
  const requests = Array(30).fill(['SWAP2BOARD', ...stones, 'DONE']);
  const script = ['START 15', 'INFO rule 1', ...requests.flat()];
  return (await transcript('gomocup', script, { player: 'random' })).slice(1);
}

test.each([
  [0, ['P P P'], []],
  [3, ['P', 'P P', 'SWAP'], THREE],
  [3, ['P', 'P P', 'SWAP'], ['7,7,2', '7,6,1', '8,7,2']],
  [5, ['P', 'SWAP'], FIVE],
])('SWAP2BOARD with %i stones is answered with %j', async (_, kinds, stones) => {
  const said = await answers(stones);
  expect(new Set(said.map((line) => line.replace(/\d+,\d+/g, 'P')))).toEqual(new Set(kinds));
  for (const line of said) {
    const points = [...stones, ...line.split(' ')];
    expect(new Set(points).size).toBe(points.length);
  }
});

test('the stones of an answer stay on the board, until BOARD replaces them', async () => {
  const { ask } = served('gomocup');
  await ask('START 15');
  const [first] = (await ask('SWAP2BOARD', 'DONE')).split(' ');
  expect(await ask(`TURN ${first}`)).toMatch(/^ERROR /);
  expect(await ask('BOARD', '7,7,2', '7,6,1', '8,7,2', 'DONE')).toMatch(/^\d+,\d+$/);
});

test.each([
  ['pro', 2],
  ['longpro', 3],
])('a brain that was started for %s keeps to it', async (opening, reach) => {
  const { ask } = served('gomocup', { game: `mnk:size=9,k=5,opening=${opening}` });
  await ask('START 9');
  for (let game = 0; game < 10; game++) {
    expect(await ask('BEGIN')).toBe('4,4');
    const steps = (await ask('TURN 4,3')).split(',').map((number) => Math.abs(number - 4));
    expect(Math.max(...steps)).toBeGreaterThan(reach);
    await ask('RESTART');
  }
});
