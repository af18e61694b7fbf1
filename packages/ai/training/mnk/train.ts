/** Prints a file of weights, fitted to files of self-play:   train.ts FILE... */
import { seededRandom } from '@inarow/engine';
import { shuffled } from '@inarow/engine/internal';
import { readFileSync } from 'node:fs';
import { GRAINS, MERIT_SCALE, SCORE_SCALE } from '../../src/games/mnk/evaluation/scores.js';
import type { PlayedGame } from './games.js';
import { Learner } from './learner.js';
import { samplesOf, type Sample } from './samples.js';

const EPOCHS = 20;
const BATCH = 256;
const WORTH_RATE = 0.002;
const MERIT_RATE = 0.02;
const TEMPO_RATE = 0.1;
/** One game in so many is kept back, to measure the fit. */
const TEST_EVERY = 16;

const [mover, waiter, attack, defence] = [
  new Learner(),
  new Learner(),
  new Learner(),
  new Learner(),
];
let tempo = 0;
let tempoSlope = 0;

/** Adds a sample to the gradient of the evaluation, and returns its squared error. */
function learnWorth({ kinds, chance }: Sample): number {
  let sum = tempo;
  for (let at = 0; at < kinds.length; at += 2) {
    sum += mover.weights[kinds[at]!]! - waiter.weights[kinds[at + 1]!]!;
  }
  const error = 1 / (1 + Math.exp(-sum)) - chance;
  for (let at = 0; at < kinds.length; at += 2) {
    mover.gradient[kinds[at]!]! += error;
    waiter.gradient[kinds[at + 1]!]! -= error;
  }
  tempoSlope += error;
  return error * error;
}

const odds = new Float64Array(400);

/** Adds a sample to the gradient of the merits, and returns its cross-entropy. */
function learnMerit({ kinds, choices }: Sample): number {
  let total = 0;
  for (let at = 0; at < choices; at++) {
    const merit = attack.weights[kinds[2 * at]!]! + defence.weights[kinds[2 * at + 1]!]!;
    total += odds[at] = Math.exp(merit);
  }
  for (let at = 0; at < choices; at++) {
    const error = odds[at]! / total - (at === 0 ? 1 : 0);
    attack.gradient[kinds[2 * at]!]! += error;
    defence.gradient[kinds[2 * at + 1]!]! += error;
  }
  return Math.log(total / odds[0]!);
}

const games = process.argv
  .slice(2)
  .flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'))
  .map((line) => samplesOf(JSON.parse(line) as PlayedGame));
const tests = games.filter((_, at) => at % TEST_EVERY === 0).flat();
const lessons = shuffled(seededRandom(1), games.filter((_, at) => at % TEST_EVERY !== 0).flat());
if (lessons.length === 0) {
  console.error('Name one or more files of games from self-play.ts.');
  process.exit(2);
}

const steps = Math.ceil((EPOCHS * lessons.length) / BATCH);
for (let step = 0; step < steps; step++) {
  for (let at = step * BATCH; at < (step + 1) * BATCH; at++) {
    learnWorth(lessons[at % lessons.length]!);
    learnMerit(lessons[at % lessons.length]!);
  }
  const pace = 1 - step / steps;
  for (const learner of [mover, waiter]) learner.step(pace * WORTH_RATE, BATCH);
  for (const learner of [attack, defence]) learner.step(pace * MERIT_RATE, BATCH);
  tempo -= (pace * TEMPO_RATE * tempoSlope) / BATCH;
  tempoSlope = 0;
}

const mean = (loss: (sample: Sample) => number): string =>
  (tests.reduce((sum, sample) => sum + loss(sample), 0) / tests.length).toFixed(4);
console.error(`${lessons.length} positions; errors ${mean(learnWorth)}, ${mean(learnMerit)}`);

console.log(`// Written by training/mnk/train.ts.
import type { Weights } from '../patterns.js';

// prettier-ignore
export const WEIGHTS: Weights = {
  mover: [${mover.rounded(SCORE_SCALE * GRAINS).join()}],
  waiter: [${waiter.rounded(SCORE_SCALE * GRAINS).join()}],
  attack: [${attack.rounded(MERIT_SCALE).join()}],
  defence: [${defence.rounded(MERIT_SCALE).join()}],
  tempo: ${Math.round(tempo * SCORE_SCALE)},
};`);
