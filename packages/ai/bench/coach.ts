// How long the coach keeps a user waiting, at its default settings.
import { newGame, playGame, type Position } from '@inarow/engine';
import { historyOf } from '@inarow/engine/internal';
import { motifsOf } from '../src/coach/motifs.js';
import { createBot, createPuzzle, review } from '../src/index.js';

const REVIEWED_MOVES = 50;
const PUZZLES = 21;
const ULTIMATES = ['ultimate', 'ultimate:won=closed'];
const PUZZLE_GAMES = ['tictactoe', 'mnk:size=5,k=4', 'gomoku', 'renju', ...ULTIMATES, 'quarto'];

/** Milliseconds by the clock, and of processor time, which other work disturbs less. */
async function timed(work: () => Promise<unknown>): Promise<{ clock: number; processor: number }> {
  const [started, before] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(before);
  return { clock: performance.now() - started, processor: (user + system) / 1000 };
}

/** The start of the first game between two `medium` bots that is long enough. */
async function longGame(spec: string): Promise<Position> {
  for (let seed = 1; ; seed++) {
    const players = [seed, -seed].map((own) => createBot('medium', { seed: own }));
    const position = historyOf(await playGame({ position: newGame(spec), players }))[
      REVIEWED_MOVES
    ];
    if (position) return position;
  }
}

const row = (name: string, ...figures: number[]): void =>
  console.log(`  ${name.padEnd(32)}${figures.map((ms) => ms.toFixed().padStart(8)).join('')}`);

console.log(
  `A review of ${REVIEWED_MOVES} moves: milliseconds by the clock, and of processor time`,
);
for (const spec of [...ULTIMATES, 'gomoku']) {
  const position = await longGame(spec);
  const { clock, processor } = await timed(() => review({ position }));
  row(spec, clock, processor);
}

console.log(`A puzzle: milliseconds of processor time, median and longest of ${PUZZLES}`);
for (const spec of PUZZLE_GAMES) {
  const position = newGame(spec);
  for (const motif of motifsOf(position.game)) {
    const times = [];
    for (let seed = 1; seed <= PUZZLES; seed++) {
      times.push((await timed(() => createPuzzle({ position, seed, motif }))).processor);
    }
    times.sort((a, b) => a - b);
    row(`${spec} ${motif}`, times[PUZZLES >> 1]!, times.at(-1)!);
  }
}
