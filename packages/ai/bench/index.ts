// Nodes a second for each search, and a signature that changes only if what it does changes.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { seededRandom, type Position } from '@inarow/engine';
import { after } from '@inarow/engine/testing';
import { Budget } from '../src/search/budget.js';
import { CASES, type Case, type Searcher } from './cases.js';

const SAMPLES = 3;
/** The answers at smaller limits tell two searches apart that end on the same move. */
const SHARES = [1 / 64, 1 / 32, 1 / 16, 1 / 8, 1 / 4];

async function run(search: Searcher, position: Position, nodes: number) {
  const budget = new Budget({ nodes: Math.ceil(nodes) });
  const random = seededRandom(1);
  const before = process.cpuUsage();
  const answer = await budget.run(search({ position, random, budget }));
  // Processor time, which other work on the machine disturbs less than the clock.
  const { user, system } = process.cpuUsage(before);
  const rate = (budget.nodes * 1e6) / (user + system);
  return { rate, trace: JSON.stringify([answer, budget.nodes, random()]) };
}

async function measure({ name, game, moves, nodes, search }: Case): Promise<void> {
  const position = after(game, moves);
  const searcher = await search(position.game);
  const hash = createHash('sha256');
  // Along the way, too: a single position would leave most changes unseen.
  for (let at: Position | null = position; at; at = at.previous) {
    if (at.legalMoves.length === 1) continue;
    for (const share of SHARES) hash.update((await run(searcher, at, (nodes * share) / 4)).trace);
  }
  const samples = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    samples.push(await run(searcher, position, nodes));
  }
  if (samples.some(({ trace }) => trace !== samples[0]!.trace)) {
    throw new Error(`${name} on ${game} does not repeat from its seed`);
  }
  const signature = hash.update(samples[0]!.trace).digest('hex').slice(0, 8);
  const rate = samples.map((sample) => sample.rate).sort((a, b) => a - b)[SAMPLES >> 1]!;
  const figure = Math.round(rate).toLocaleString('en').padStart(11);
  console.log(`  ${name.padEnd(18)}${game.padEnd(38)}${figure}  ${signature}`);
}

const [word = '', index] = process.argv.slice(2);
if (word === '--case') {
  await measure(CASES[Number(index)]!);
} else {
  console.log(
    `Nodes a second of processor time (median of ${SAMPLES}), and the signature at fixed nodes`,
  );
  // A process for each case, so that what V8 learnt from one does not slow the next.
  CASES.forEach(({ name, game }, at) => {
    if (!`${name} ${game}`.includes(word)) return;
    const args = [...process.execArgv, process.argv[1]!, '--case', String(at)];
    execFileSync(process.execPath, args, { stdio: 'inherit' });
  });
  if ('coach'.includes(word)) await import('./coach.js');
}
