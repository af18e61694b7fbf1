import { InarowError } from '@inarow/engine';
import { drawSeed } from '@inarow/engine/internal';
import { SYSTEM, type MatchStore, type Thinker } from '@inarow/session';
import {
  checkRun,
  dailyPuzzle,
  puzzleRun,
  startDailyPuzzle,
  startDrill,
  startPuzzles,
  type Trainer,
} from '@inarow/session/coach';
import { directThinker } from '@inarow/session/worker';
import type { GameFlags } from '../cli/game-flags.js';
import { hasTerminal, type LookFlags } from '../cli/look-flags.js';
import { print } from '../cli/output.js';
import { warn } from '../cli/run.js';
import { solvePlain } from '../plain/puzzle.js';
import { openStore } from '../play/storage.js';

export interface PuzzleFlags extends LookFlags, GameFlags {
  readonly count?: number;
  readonly seed?: number;
  readonly turns?: number;
  readonly motif?: string;
  readonly rating?: number;
  readonly daily?: true;
  readonly drill?: true;
  readonly plain?: true;
  readonly json?: true;
}

type Choice = Omit<PuzzleFlags, 'game'> & { readonly game: string | undefined };

function checkChoice(choice: Choice): void {
  const { game, daily, drill } = choice;
  if (game !== undefined && (daily || drill)) {
    const flag = daily ? '--daily' : '--drill';
    throw new InarowError('bad-argument', `${flag} picks its own game, so leave the game out`);
  }
  checkRun(choice);
}

function trainerOf(choice: Choice, thinker: Thinker, store: MatchStore): Trainer {
  if (choice.daily) return startDailyPuzzle({ thinker, store });
  if (choice.drill) return startDrill({ thinker, store });
  return startPuzzles({ ...choice, thinker, store });
}

async function printPuzzles(choice: Choice): Promise<void> {
  const { seed = drawSeed() } = choice;
  const makePuzzle = puzzleRun(
    choice.daily ? dailyPuzzle(SYSTEM.now()) : { ...choice, seed },
    directThinker,
  );
  for (let left = choice.count ?? 1; left > 0; left--) {
    await print(JSON.stringify(await makePuzzle()));
  }
}

/** `inarow puzzle`. */
export async function puzzle(game: string | undefined, flags: PuzzleFlags): Promise<void> {
  // Where nothing else picks the game, `--game` names it, as it does for `analyse`.
  const loaded = flags.daily || flags.drill ? undefined : flags.game?.at(-1);
  const choice = { ...flags, game: game ?? loaded };
  checkChoice(choice);
  if (flags.json) return printPuzzles(choice);
  if (hasTerminal() && !flags.plain) {
    const { runFullScreen } = await import('../full-screen.js');
    return runFullScreen(flags, { train: (...tools) => trainerOf(choice, ...tools) });
  }
  const store = openStore(warn);
  await solvePlain(trainerOf(choice, directThinker, store), store);
}
