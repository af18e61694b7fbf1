import { isOutsidePlayer, openPlayer } from '@inarow/arena';
import type { Game } from '@inarow/engine';
import { deriveSeed } from '@inarow/engine/internal';
import type { Contestant, OutsidePlayers } from '@inarow/session';
import { AppendFile } from '../files/append-file.js';
import type { ProgramFlags } from './flags.js';

export { isOutsidePlayer };

export interface Programs extends OutsidePlayers {
  close(): Promise<void>;
}

interface Cast {
  readonly game: Game;
  readonly seed: number;
  readonly players: readonly Pick<Contestant, 'index' | 'kind' | 'spec'>[];
}

/** Starts the outside programs of a match. If one cannot start, none is left running. */
export async function startPrograms(
  { game, seed: matchSeed, players }: Cast,
  { time, margin, log: logPath }: ProgramFlags,
  onWarning: (message: string) => void,
): Promise<Programs> {
  const logFile = logPath === undefined ? undefined : new AppendFile(logPath, onWarning);
  const log = logFile && ((line: string): void => logFile.append(`${line}\n`));
  const running = new Map<number, Awaited<ReturnType<typeof openPlayer>>>();
  const close = async (): Promise<void> => {
    await Promise.all([...running.values()].map((program) => program.close()));
    logFile?.close();
  };
  try {
    for (const { index, spec } of players.filter(({ kind }) => kind === 'program')) {
      const seed = deriveSeed(matchSeed, index);
      running.set(
        index,
        await openPlayer(spec, { game, seed, time, margin, log, onNote: onWarning }),
      );
    }
  } catch (error) {
    await close();
    throw error;
  }
  return {
    chooseMove: async ({ index }, request) => running.get(index)!.chooseMove(request),
    close,
  };
}
