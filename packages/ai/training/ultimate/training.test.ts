import { appendFileSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '@inarow/engine';
import { expect, onTestFinished, test } from 'vitest';
import { unpackWeights } from '../../src/games/ultimate/weights.js';
import { boardFor, RULE_SETS } from '../../test/ultimate.js';
import { SAMPLE } from './layout.js';
import { learn, startFromNothing } from './learner.js';
import { packWeights } from './pack.js';
import { Samples } from './samples.js';
import { selfPlay } from './self-play.js';

async function play(count, seed) {
  const { search } = await boardFor('ultimate:won=closed');
  return selfPlay(search, 50, count, seededRandom(seed));
}

test('self-play repeats from its seed', async () => {
  expect(await play(200, 1)).toEqual(await play(200, 1));
  expect(await play(200, 1)).not.toEqual(await play(200, 2));
});

test('learning from nothing halves the error', async () => {
  const random = seededRandom(1);
  const samples = new Samples(300);
  samples.add(await play(300, 1));
  startFromNothing(random);
  const errors = Array.from({ length: 15 }, () => learn(samples, 0.005, random));
  expect(errors.at(-1)).toBeLessThan(errors[0] / 2);
});

test('samples are read back from their file, without a half-written one', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'inarow-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'samples');
  const sample = await play(1, 1);
  new Samples(10, file).add(sample);
  appendFileSync(file, 'cut');
  const batch = new Uint16Array(SAMPLE);
  new Samples(10, file).draw(batch, seededRandom(1));
  expect(batch).toEqual(sample);
  expect(statSync(file).size).toBe(sample.byteLength);
});

test.each(RULE_SETS)('the weights of %s pack into 200 kB, and back', async (spec) => {
  const { weights } = await boardFor(spec);
  const packed = packWeights(weights);
  expect(packed.length).toBeLessThan(200_000);
  const largest = (numbers) => numbers.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
  const errors = unpackWeights(packed).map((weight, at) => weight - weights[at]);
  expect(largest(errors)).toBeLessThan(largest(weights) / 200);
});
