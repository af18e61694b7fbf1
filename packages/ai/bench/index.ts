// Nodes a second for each search, and a signature that changes only if what it does changes.
import { execFileSync } from 'node:child_process';
import { after } from '@inarow/engine/testing';
import { CASES, type Case } from './cases.js';
import { run, signatureOf } from './signature.js';

const SAMPLES = 3;

async function measure(benchCase: Case): Promise<void> {
  const { name, game, moves, nodes, search } = benchCase;
  // This also warms the search up.
  const signature = await signatureOf(benchCase);
  const position = after(game, moves);
  const searcher = await search(position.game);
  const rates = [];
  const traces = new Set<string>();
  for (let sample = 0; sample < SAMPLES; sample++) {
    // Processor time, which other work on the machine disturbs less than the clock.
    const before = process.cpuUsage();
    const result = await run(searcher, position, nodes);
    const { user, system } = process.cpuUsage(before);
    rates.push((result.nodes * 1e6) / (user + system));
    traces.add(result.trace);
  }
  if (traces.size > 1) throw new Error(`${name} on ${game} does not repeat from its seed`);
  const rate = rates.sort((a, b) => a - b)[SAMPLES >> 1]!;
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
