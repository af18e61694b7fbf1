import { planMatch, readOpenings, runMatch } from '@inarow/arena';
import type { GameReport, Plan, Results, RunOptions, SprtOptions } from '@inarow/arena';
import { InarowError, newGame } from '@inarow/engine';
import { readWhole } from '../cli/files.js';
import { print } from '../cli/output.js';
import { readingProblem, withAdvice, type ListFlags } from '../cli/reading.js';
import { warn } from '../cli/run.js';
import { AppendFile } from '../files/append-file.js';
import { openArenaFile } from '../files/arena-file.js';
import { requireSeparateLog } from '../files/paths.js';
import { Progress } from './arena-progress.js';
import { resultLines } from './arena-table.js';

export interface ArenaFlags extends ListFlags {
  readonly player?: string[];
  readonly name?: string[];
  readonly games?: number;
  readonly time?: number;
  readonly jobs?: number;
  readonly seed?: number;
  readonly openings?: string;
  readonly openingMoves?: number;
  readonly sprt?: SprtOptions;
  readonly margin?: number;
  readonly pause?: number;
  readonly save?: string;
  readonly log?: string;
  readonly json?: boolean;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A broken bot forfeits every game. The table counts them all, and the records give each reason. */
const MOST_FORFEITS_TOLD = 10;

function planOf(game: string, flags: ArenaFlags): Plan {
  const { player: players = [], name: names, openings: file, notation, split, ...rest } = flags;
  const start = newGame(game);
  let openings: Plan['openings'];
  try {
    if (file !== undefined) {
      openings = readOpenings(start, readWhole(file), flags.openingMoves, {
        ...{ notation, split, name: file },
        onWarning: (warning, number) => warn(`${file}, opening ${number}: ${withAdvice(warning)}`),
      });
    }
  } catch (error) {
    throw new InarowError(
      'bad-argument',
      `cannot take openings from ${file}: ${readingProblem(error)}`,
    );
  }
  return planMatch({ ...rest, game, players, names, openings });
}

/** Runs a match until it ends or a signal comes. */
async function runUntilSignal(plan: Plan, options: RunOptions): Promise<Results> {
  const interrupt = new AbortController();
  // It stays on for later signals too: npm passes a Ctrl-C on, so that one may arrive twice.
  const abort = (): void => interrupt.abort();
  for (const signal of SIGNALS) process.on(signal, abort);
  return runMatch(plan, { ...options, signal: interrupt.signal });
}

async function printResults(results: Results, json: boolean | undefined): Promise<void> {
  const { game, games, planned, seed, sprt } = results;
  const interrupted = games < planned && !sprt?.accepted;
  if (json) return print(JSON.stringify({ ...results, interrupted }));
  const count = interrupted ? `stopped after ${games} of ${planned}` : games;
  const width = (process.stdout.isTTY && process.stdout.columns) || Infinity;
  await print(
    [`${game}: ${count} games, seed ${seed}`, '', ...resultLines(results, width)].join('\n'),
  );
}

export async function runArena(game: string, flags: ArenaFlags): Promise<void> {
  const plan = planOf(game, flags);
  const progress = new Progress();
  const tell = (message: string): void => {
    progress.erase();
    warn(message);
  };
  const logPath = flags.log === '-' ? undefined : flags.log;
  requireSeparateLog(logPath, { '--save': flags.save, '--openings': flags.openings });
  const saved = flags.save === undefined ? undefined : await openArenaFile(flags.save, tell);
  const logged = logPath === undefined ? undefined : new AppendFile(logPath, tell);
  plan.notes.forEach(tell);

  function log(line: string): void {
    if (logged) return logged.append(`${line}\n`);
    progress.erase();
    process.stderr.write(`${line}\n`);
  }

  let forfeits = 0;
  function onGame({ index, seating, forfeit, record }: GameReport): void {
    saved?.append(record!);
    if (!forfeit || ++forfeits > MOST_FORFEITS_TOLD) return;
    const name = plan.names[seating[forfeit.seat - 1]!]!;
    tell(`game ${index + 1}: ${name} forfeits: ${forfeit.reason}`);
    if (forfeits === MOST_FORFEITS_TOLD) tell('further forfeits are only counted');
  }

  const results = await runUntilSignal(plan, {
    jobs: flags.jobs,
    keepsRecords: saved !== undefined,
    log: flags.log === undefined ? undefined : log,
    onNote: tell,
    onStart: (soFar) => progress.start(soFar),
    onGame,
  }).finally(() => {
    progress.stop();
    saved?.close();
    logged?.close();
  });
  await printResults(results, flags.json);
  if (saved?.hasFailed) throw new Error(`not every game could be saved to ${flags.save}`);
}
