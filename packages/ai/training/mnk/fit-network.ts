/** Prints a file of the network's weights, fitted to files of self-play on 15x15:   fit-network.ts EPOCHS FILE... */
import { seededRandom } from '@inarow/engine';
import { shuffled } from '@inarow/engine/internal';
import { readFileSync } from 'node:fs';
import { headIndex, HEADS } from '../../src/games/mnk/network/network.js';
import { bytesOf } from '../../src/search/base64.js';
import { CHANNELS, HEAD_SIZE, ROWS } from '../../src/games/mnk/network/sizes.js';
import { Adam } from './adam.js';
import { layoutFor, type PlayedGame } from './games.js';
import { lessonsIn, type Lesson } from './lessons.js';
import { LineWeights } from './line-weights.js';
import { networkSource } from './network-file.js';
import { BINARY } from './trainer.wasm.js';

const SIZE = 15;
const BATCH = 1024;
const RATE = 0.04;
const HEAD_DECAY = 0.02;
const HEAD_SPREAD = 0.3;
/** How much the loss of the policy counts beside that of the value. */
const POLICY_WEIGHT = 0.15;
/** One game in so many is kept back, to measure the fit. */
const TEST_EVERY = 32;

type Global =
  'table' | 'tableGradient' | 'heads' | 'headGradients' | 'sample' | 'valueLoss' | 'policyLoss';

/** The exports of assembly/mnk/trainer.ts. */
interface Trainer extends Readonly<Record<Global, { value: number }>> {
  readonly memory: { readonly buffer: ArrayBuffer };
  layOut(size: number): void;
  learn(
    head: number,
    stones: number,
    choices: number,
    best: number,
    chance: number,
    policyWeight: number,
  ): number;
}

interface Sample extends Lesson {
  readonly moves: Uint16Array;
  readonly head: number;
}

function samplesOf(line: string): Sample[] {
  const game = JSON.parse(line) as PlayedGame;
  const { width, k, rule } = layoutFor(game.game);
  if (width !== SIZE || k !== 5)
    throw new Error(`${game.game} is not five in a row on ${SIZE}x${SIZE}`);
  const moves = Uint16Array.from([...game.opening, ...game.turns.map(([, , played]) => played)]);
  return Array.from(lessonsIn(game), ([{ stones, best, defences, chance }]) => ({
    stones,
    best,
    defences,
    chance,
    moves,
    head: headIndex(rule, stones % 2),
  }));
}

const [epochs = NaN] = process.argv.slice(2).map(Number);
const games = process.argv
  .slice(3)
  // The last line of a file that is still being written may be cut short.
  .flatMap((file) => readFileSync(file, 'utf8').split('\n').slice(0, -1))
  .map(samplesOf);
const tests = games.filter((_, at) => at % TEST_EVERY === 0).flat();
let lessons = games.filter((_, at) => at % TEST_EVERY !== 0).flat();
if (lessons.length === 0 || !Number.isInteger(epochs)) {
  console.error('Give a number of passes, and one or more files of games from self-play.ts.');
  process.exit(2);
}

const random = seededRandom(1);
const trainer = new WebAssembly.Instance(new WebAssembly.Module(bytesOf(BINARY)))
  .exports as unknown as Trainer;
trainer.layOut(SIZE);
const floatsAt = (name: Global, length: number): Float32Array =>
  new Float32Array(trainer.memory.buffer, trainer[name].value, length);
const [table, tableGradient] = [
  floatsAt('table', ROWS * CHANNELS),
  floatsAt('tableGradient', ROWS * CHANNELS),
];
const slots = new Uint16Array(trainer.memory.buffer, trainer.sample.value);
const lines = new LineWeights(random);
const heads = new Adam(
  floatsAt('heads', HEADS * HEAD_SIZE),
  HEAD_DECAY,
  floatsAt('headGradients', HEADS * HEAD_SIZE),
);
// The heads start alike, so that they agree on what the channels mean.
heads.weights.forEach(
  (_, at, all) =>
    (all[at] = at < HEAD_SIZE ? (random() - 0.5) * HEAD_SPREAD : all[at - HEAD_SIZE]!),
);
lines.writeTo(table);

function learn({ moves, stones, defences, best, chance, head }: Sample): void {
  for (let at = 0; at < stones; at++) slots[at] = moves[at]!;
  for (let at = 0; at < defences.length; at++) slots[stones + at] = defences[at]!;
  const choices = defences.includes(best) ? defences.length : 0;
  trainer.learn(head, stones, choices, best, chance, POLICY_WEIGHT);
}

/** The mean squared error of the value and the cross-entropy of the policy, since the last call. */
function lossesOver(count: number): string {
  const losses = [trainer.valueLoss, trainer.policyLoss];
  const text = losses.map(({ value }) => (value / count).toFixed(4)).join(', ');
  for (const loss of losses) loss.value = 0;
  return text;
}

for (let epoch = 0; epoch < epochs; epoch++) {
  lessons = shuffled(random, lessons);
  lessons.forEach((lesson, at) => {
    learn(lesson);
    if ((at + 1) % BATCH !== 0) return;
    const rate = RATE * (1 - (epoch + at / lessons.length) / epochs);
    lines.learnFrom(tableGradient, rate);
    heads.step(rate / 2, 1e-3);
    lines.writeTo(table);
  });
  const fitted = lossesOver(lessons.length);
  tests.forEach(learn);
  console.error(
    `${lessons.length} positions: errors ${fitted}; on others ${lossesOver(tests.length)}`,
  );
  tableGradient.fill(0);
  heads.gradient.fill(0);
}
process.stdout.write(networkSource(lines.sums, heads.weights));
