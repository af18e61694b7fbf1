/** What `arena` and `rate` do around their games: the files, the warnings and the signals. */
import type { GameReport, RunOptions, TimeControl } from '@inarow/arena';
import { InarowError } from '@inarow/engine';
import { unwrap } from '@inarow/engine/internal';
import { readTimeControl } from '@inarow/session';
import { warn } from '../cli/run.js';
import { AppendFile } from '../files/append-file.js';
import { openArenaFile } from '../files/arena-file.js';
import { Progress } from './arena-progress.js';
import type { MatchFlags } from './match-flags.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A broken bot forfeits every game. The table counts them all, and the records give each reason. */
const MOST_FORFEITS_TOLD = 10;

export function clockOf({ clock }: MatchFlags): TimeControl | undefined {
  if (clock === undefined) return undefined;
  const { base, increment, isPerTurn } = unwrap(readTimeControl(clock));
  if (!isPerTurn) return { base, increment };
  throw new InarowError('bad-argument', 'only an online game can have days for each turn');
}

export const logPathOf = ({ log }: MatchFlags): string | undefined =>
  log === '-' ? undefined : log;

/** The width that a table of results must keep within. */
export const outputWidth = (): number =>
  (process.stdout.isTTY && process.stdout.columns) || Infinity;

interface Run<Results> {
  /** Of the players, by their index. */
  readonly names: readonly string[];
  readonly notes: readonly string[];
  /** Whether the file of `--save` has just been read to its end. */
  readonly isResumed?: boolean;
  play(options: RunOptions, progress: Progress): Promise<Results>;
  print(results: Results): Promise<void>;
}

/** Plays until the end or a signal, and prints the results. */
export async function runGames<Results>(flags: MatchFlags, run: Run<Results>): Promise<void> {
  const progress = new Progress();
  const tell = (message: string): void => {
    progress.erase();
    warn(message);
  };
  const told = new Set<string>();
  function onNote(note: string): void {
    if (!told.has(note)) tell(note);
    told.add(note);
  }
  const [{ save, jobs }, logPath] = [flags, logPathOf(flags)];
  const saved = save === undefined ? undefined : await openArenaFile(save, tell, run.isResumed);
  const logged = logPath === undefined ? undefined : new AppendFile(logPath, tell);
  run.notes.forEach(onNote);

  function log(line: string): void {
    if (logged) return logged.append(`${line}\n`);
    progress.erase();
    process.stderr.write(`${line}\n`);
  }

  let forfeits = 0;
  function onGame({ index, seating, forfeit, record }: GameReport): void {
    if (record !== null) saved?.append(record);
    if (!forfeit || ++forfeits > MOST_FORFEITS_TOLD) return;
    const name = run.names[seating[forfeit.seat - 1]!]!;
    tell(`game ${index + 1}: ${name} forfeits: ${forfeit.reason}`);
    if (forfeits === MOST_FORFEITS_TOLD) tell('further forfeits are only counted');
  }

  const interrupt = new AbortController();
  // It stays on for later signals too: npm passes a Ctrl-C on, so that one may arrive twice.
  for (const signal of SIGNALS) process.on(signal, () => interrupt.abort());
  const options = {
    ...{ jobs, onNote, onGame, signal: interrupt.signal },
    keepsRecords: saved !== undefined,
    log: flags.log === undefined ? undefined : log,
  };
  const results = await run.play(options, progress).finally(() => {
    progress.stop();
    saved?.close();
    logged?.close();
  });
  await run.print(results);
  if (saved?.hasFailed) throw new Error(`not every game could be saved to ${save}`);
}
