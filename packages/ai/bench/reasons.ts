// How many key moments have a reason in the game's own terms:
//
//     npm run bench:reasons -- [--seed 1] [--games 40] [--keep FOLDER] [--show] [GAME...]
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { newGame, playGame, type Position } from '@inarow/engine';
import { historyOf } from '@inarow/engine/internal';
import { explain } from '../src/coach/explain.js';
import { momentsOf } from '../src/coach/review/moments.js';
import { HOPELESS } from '../src/coach/review/review.js';
import { createBot, review, type Review } from '../src/index.js';

/** The clauses that give only a result or a line of play. */
const BARE = [
  /^\w+ lets [\w ]+ force a win( in \d+ turns?)?( \(best play begins [\w ]+\))?$/,
  /^\w+ would have forced a win( in \d+ turns?)?( \(best play begins [\w ]+\))?$/,
  /^\w+ (was stronger|only draws|keeps the draw)$/,
  /^after \w+, the expected play is [\w ]+$/,
];

const isBare = (why: string): boolean =>
  why
    .slice(0, -1)
    .split('; ')
    .every((clause) => BARE.some((pattern) => pattern.test(clause)));

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    games: { type: 'string', default: '40' },
    keep: { type: 'string' },
    show: { type: 'boolean' },
  },
});

/** With `--keep`, a game is searched once, and a later run only picks its moments and words them anew. */
async function reviewOf(position: Position, seed: number): Promise<Review> {
  if (!flags.keep) return review({ position });
  const file = join(flags.keep, `${encodeURIComponent(position.game.spec)}-${seed}.json`);
  if (!existsSync(file)) {
    mkdirSync(flags.keep, { recursive: true });
    writeFileSync(file, JSON.stringify(await review({ position })));
  }
  return JSON.parse(readFileSync(file, 'utf8')) as Review;
}

async function reasonsIn(spec: string, seed: number): Promise<string[]> {
  const players = [seed, -seed].map((own) => createBot('medium', { seed: own }));
  const end = await playGame({ position: newGame(spec), players });
  const { moves, turningPoint, chances } = await reviewOf(end, seed);
  return momentsOf(moves, turningPoint).map((index) => {
    const [position, judged] = [historyOf(end)[index]!, moves[index]!];
    const isHopeless = chances[index + 1]![judged.seat - 1]! < HOPELESS;
    const { why } = explain({ ...judged, position, isHopeless });
    if (flags.show) console.log(`${spec}, seed ${seed}, after ${index} moves: ${why}`);
    return why;
  });
}

console.log('Key moments between two medium bots whose reason is more than a line or a result');
for (const spec of positionals.length > 0 ? positionals : ['ultimate', 'gomoku', 'quarto']) {
  const reasons = [];
  for (let game = 0; game < Number(flags.games); game++) {
    reasons.push(...(await reasonsIn(spec, Number(flags.seed) + game)));
  }
  const taught = reasons.filter((why) => !isBare(why)).length;
  const share = `${((100 * taught) / reasons.length).toFixed()}%`;
  const longest = Math.max(...reasons.map(({ length }) => length));
  console.log(
    `  ${spec.padEnd(12)}${taught} of ${reasons.length}, ${share}; at most ${longest} characters`,
  );
}
