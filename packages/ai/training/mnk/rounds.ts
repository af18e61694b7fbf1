/**
 * Trains gomoku's network from nothing:   rounds.ts FOLDER ROUNDS GAMES
 * Each round plays games with the latest network, and fits a new one to all games so far. Run again,
 * it goes on after the last file that it finished.
 */
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const NODES = 1200;
const PASSES = 8;
const GAMES = ['gomoku', 'gomoku', 'gomoku:rule=standard', 'renju'];

const [folder = '', ...counts] = process.argv.slice(2);
const [rounds = NaN, games = NaN] = counts.map(Number);
if (![rounds, games].every((count) => Number.isInteger(count) && count > 0)) {
  console.error('Give a folder, a number of rounds, and the games of each: FOLDER ROUNDS GAMES');
  process.exit(2);
}

/** Keeps what a script beside this one prints, unless an earlier run has. Returns the file's path. */
async function make(name: string, script: string, args: (string | number)[]): Promise<string> {
  const file = join(folder, name);
  if (existsSync(file)) return file;
  const command = [
    ...process.execArgv,
    fileURLToPath(new URL(script, import.meta.url)),
    ...args.map(String),
  ];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command, {
    maxBuffer: Infinity,
  });
  writeFileSync(`${file}.part`, stdout);
  renameSync(`${file}.part`, file);
  console.log(`${stderr}Wrote ${file}`);
  return file;
}

mkdirSync(folder, { recursive: true });
const jobs = availableParallelism();
const files: string[] = [];
// The first round has no network, and searches by the weights of patterns.
let guide: string[] = [];
for (let round = 1; round <= rounds; round++) {
  const playing = Array.from({ length: jobs }, (_, job) => {
    const settings = [Math.ceil(games / jobs), NODES, round * 1000 + job];
    return make(`games-${round}-${job + 1}.jsonl`, 'self-play.ts', [
      ...guide,
      ...settings,
      ...GAMES,
    ]);
  });
  files.push(...(await Promise.all(playing)));
  guide = ['--network', await make(`network-${round}.ts`, 'fit-network.ts', [PASSES, ...files])];
}
