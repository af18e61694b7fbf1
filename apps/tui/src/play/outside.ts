import { isOutsidePlayer, openPlayer } from '@inarow/arena';
import { deriveSeed } from '@inarow/engine/internal';
import { gameOf, playersOf, type Match, type OutsidePlayers } from '@inarow/session';
import { AppendFile } from '../files/append-file.js';
import type { PlayFlags } from './flags.js';

export { isOutsidePlayer };

export interface Programs extends OutsidePlayers {
  close(): Promise<void>;
}

/** Starts the outside programs of a match. If one cannot start, none is left running. */
export async function startPrograms(
  match: Match,
  { time, margin, log: logPath }: PlayFlags,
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
    for (const { index, spec } of playersOf(match).filter(({ kind }) => kind === 'program')) {
      const seed = deriveSeed(match.seed, index);
      running.set(index, await openPlayer(spec, { game: gameOf(match), seed, time, margin, log }));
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
