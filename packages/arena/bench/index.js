// Whether memory stays flat over a long match, and how much a second job gains. It is plain
// JavaScript on the built package, so that no TypeScript loader counts in the memory.
import { execFileSync } from 'node:child_process';
import { planMatch, runMatch } from '@inarow/arena';

const MEMORY_GAMES = ['tictactoe', 'ultimate'];
const SAMPLES = 3;

async function run({ game, player, games, jobs }) {
  const plan = planMatch({ game, players: [player, player], games, seed: 1 });
  const started = performance.now();
  await runMatch(plan, { jobs, keepsRecords: true });
  const gamesPerSecond = (games * 1000) / (performance.now() - started);
  return { megabytes: process.resourceUsage().maxRSS / 1024, gamesPerSecond };
}

/** Peak memory belongs to a whole process, so each trial gets its own. */
function measure(trial) {
  const args = [process.argv[1], JSON.stringify(trial)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

function compare(label, before, after, digits) {
  const figures = [before, after].map((value) => value.toFixed(digits).padStart(8)).join('');
  console.log(`  ${label.padEnd(12)}${figures}   ${(after / before).toFixed(2)} times`);
}

if (process.argv[2]) {
  console.log(JSON.stringify(await run(JSON.parse(process.argv[2]))));
} else {
  console.log('Peak MB of random against random, after 10,000 and 100,000 games');
  for (const game of MEMORY_GAMES) {
    const peak = (games) => measure({ game, player: 'random', games, jobs: 1 }).megabytes;
    compare(game, peak(10_000), peak(100_000), 0);
  }

  console.log(`Games a second of mcts:nodes=2000 with one job and two (median of ${SAMPLES})`);
  const speed = (jobs) => {
    const trial = { game: 'ultimate', player: 'mcts:nodes=2000', games: 60, jobs };
    const rates = Array.from({ length: SAMPLES }, () => measure(trial).gamesPerSecond);
    return rates.sort((a, b) => a - b)[SAMPLES >> 1];
  };
  compare('ultimate', speed(1), speed(2), 2);
}
