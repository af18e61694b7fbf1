import { planMatch, readOpenings, runMatch } from '@inarow/arena';
import type { Plan, Results, SprtOptions } from '@inarow/arena';
import { InarowError, newGame } from '@inarow/engine';
import { readWhole } from '../cli/files.js';
import { print } from '../cli/output.js';
import { readingProblem, withAdvice, type ListFlags } from '../cli/reading.js';
import { warn } from '../cli/run.js';
import { isSameFile, requireSeparateLog } from '../files/paths.js';
import { resumeFrom } from '../files/resume-file.js';
import { countText, progressLine, resultLines } from './arena-table.js';
import type { MatchFlags } from './match-flags.js';
import { clockOf, logPathOf, outputWidth, runGames } from './match-run.js';

export interface ArenaFlags extends MatchFlags, ListFlags {
  readonly player?: string[];
  readonly name?: string[];
  readonly openings?: string;
  readonly openingMoves?: number;
  readonly sprt?: SprtOptions;
  readonly resume?: string | true;
}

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
  return planMatch({ ...rest, game, players, names, openings, clock: clockOf(flags) });
}

/** A match that is resumed saves to the file that it goes on from. */
function saveFileOf({ save, resume }: ArenaFlags): string | undefined {
  if (resume === true && save === undefined) {
    throw new InarowError(
      'bad-argument',
      'name the file to go on from, as in --resume games.inarow',
    );
  }
  if (typeof resume !== 'string') return save;
  if (save === undefined || isSameFile(save, resume)) return resume;
  const problem = 'a match goes on in the file that it is resumed from';
  throw new InarowError('bad-argument', `${problem}, so --save cannot name another`);
}

async function printResults(results: Results, json: boolean | undefined): Promise<void> {
  const interrupted = results.games < results.planned && !results.sprt?.accepted;
  if (json) return print(JSON.stringify({ ...results, interrupted }));
  const lines = [countText(results, interrupted), '', ...resultLines(results, outputWidth())];
  await print(lines.join('\n'));
}

export async function runArena(game: string, flags: ArenaFlags): Promise<void> {
  const wanted = planOf(game, flags);
  const save = saveFileOf(flags);
  requireSeparateLog(logPathOf(flags), { '--save': save, '--openings': flags.openings });
  const isResumed = flags.resume !== undefined;
  const { plan, ledger } = isResumed
    ? await resumeFrom(save!, wanted, flags.seed !== undefined, warn)
    : { plan: wanted, ledger: undefined };
  const before = ledger?.counted ?? 0;
  if (isResumed && before === 0) warn(`${save} has no game of this match yet, so it starts afresh`);

  await runGames<Results>(
    { ...flags, ...(save !== undefined && { save }) },
    {
      ...plan,
      isResumed,
      play: (options, progress) =>
        runMatch(plan, {
          ...options,
          ledger,
          onStart: (soFar) =>
            progress.show((elapsed, width) => {
              const results = soFar();
              return [progressLine(results, elapsed, before), '', ...resultLines(results, width)];
            }),
        }),
      print: (results) => printResults(results, flags.json),
    },
  );
}
