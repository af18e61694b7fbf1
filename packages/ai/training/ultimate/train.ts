// Trains one rule set's evaluation on its own games, and replaces its weights after every round.
//   tsx --conditions=@inarow/source training/ultimate/train.ts GAME [--from GAME|nothing]
//       [--rounds N] [--nodes N] [--passes N] [--seed N] [--samples FILE]
import { parseArgs } from 'node:util';
import { seededRandom } from '@inarow/engine';
import { NetworkSearch } from '../../src/games/ultimate/network-search.js';
import { TranspositionTable } from '../../src/games/ultimate/transposition-table.js';
import { loadWeights } from '../../src/games/ultimate/weights.js';
import { readCount, readVariant } from './arguments.js';
import { BATCH } from './layout.js';
import { learn, startFromNothing, weights } from './learner.js';
import { saveWeights } from './pack.js';
import { Samples } from './samples.js';
import { selfPlay } from './self-play.js';

const SAMPLES_A_ROUND = 250_000;
/** The games of older rounds than this were played by too weak an evaluation. */
const ROUNDS_KEPT = 12;
const RATE = 0.0015;
const TABLE_BITS = 12;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    from: { type: 'string' },
    rounds: { type: 'string', default: '12' },
    nodes: { type: 'string', default: '300' },
    // How often each sample is learnt from, on average, in one or another of its symmetries.
    passes: { type: 'string', default: '6' },
    seed: { type: 'string', default: '1' },
    samples: { type: 'string' },
  },
});
const variant = readVariant(positionals[0]);
const rounds = readCount('--rounds', values.rounds);
const nodes = readCount('--nodes', values.nodes);
const steps = Math.ceil((SAMPLES_A_ROUND * readCount('--passes', values.passes)) / BATCH);
const random = seededRandom(readCount('--seed', values.seed));
const samples = new Samples(SAMPLES_A_ROUND * ROUNDS_KEPT, values.samples);

if (values.from === 'nothing') startFromNothing(random);
else weights.set(await loadWeights(readVariant(values.from ?? positionals[0])));

for (let round = 1; round <= rounds; round++) {
  const search = new NetworkSearch(variant, weights, new TranspositionTable(TABLE_BITS));
  samples.add(selfPlay(search, nodes, SAMPLES_A_ROUND, random));
  let error = 0;
  for (let step = 0; step < steps; step++) {
    error += learn(samples, RATE * (1 - step / steps), random) / steps;
  }
  saveWeights(variant, weights);
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.log(`round ${round}: mean squared error ${error.toFixed(5)}, ${seconds} s of CPU so far`);
}
