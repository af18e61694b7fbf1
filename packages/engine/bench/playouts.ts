// Random games a second on each game's general kernel, the interface that every bot can use.
import { execFileSync } from 'node:child_process';
import { newGame, seededRandom } from '@inarow/engine';
import { playOut } from '@inarow/engine/internal';

const GAMES = [
  'tictactoe',
  'mnk:size=9,k=5',
  'gomoku',
  'ultimate',
  'ultimate:won=closed',
  'quarto',
];
const SAMPLES = 5;
const SAMPLE_MS = 400;
const BATCH = 500;

function gamesPerSecond(spec: string): number {
  const { rules } = newGame(spec).game;
  const random = seededRandom(1);
  const started = performance.now();
  let games = 0;
  while (performance.now() - started < SAMPLE_MS) {
    for (let game = 0; game < BATCH; game++) playOut(rules, rules.start(), random);
    games += BATCH;
  }
  return (games * 1000) / (performance.now() - started);
}

const spec = process.argv[2];
if (spec === undefined) {
  console.log(`Random games a second (median of ${SAMPLES})`);
  // A process for each game, so that what V8 learnt from one does not slow the next.
  for (const game of GAMES) {
    execFileSync(process.execPath, [...process.execArgv, process.argv[1]!, game], {
      stdio: 'inherit',
    });
  }
} else {
  const rates = Array.from({ length: SAMPLES }, () => gamesPerSecond(spec)).sort((a, b) => a - b);
  const median = Math.round(rates[SAMPLES >> 1]!).toLocaleString('en');
  console.log(`  ${spec.padEnd(22)}${median.padStart(10)}`);
}
