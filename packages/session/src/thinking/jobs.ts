import { analyse, createBot, type Analysis } from '@inarow/ai';
import { searchTree } from '@inarow/ai/internal';
import type { Position } from '@inarow/engine';

/** What each kind of search takes besides its position, and what it gives. All are plain data. */
export interface JobTypes {
  move: {
    settings: { spec: string; seed: number; time?: number | undefined };
    result: string;
    progress: never;
  };
  analyse: {
    settings: { time?: number; nodes?: number; lines?: number; seed?: number };
    result: Analysis;
    progress: Analysis;
  };
  tree: { settings: Record<string, never>; result: string[]; progress: never };
}

export type JobName = keyof JobTypes;

/** One search to run. */
export interface JobRequest<Name extends JobName> {
  readonly position: Position;
  readonly settings: JobTypes[Name]['settings'];
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: JobTypes[Name]['progress']) => void) | undefined;
}

/** Runs searches somewhere. A search rejects once its signal aborts. */
export interface Thinker {
  run<Name extends JobName>(
    job: Name,
    request: JobRequest<Name>,
  ): Promise<JobTypes[Name]['result']>;
}

const JOBS: {
  [Name in JobName]: (request: JobRequest<Name>) => Promise<JobTypes[Name]['result']>;
} = {
  move: async ({ position, settings: { spec, seed, time }, signal }) =>
    createBot(spec, { seed }).chooseMove({ position, signal, time }),
  analyse: ({ position, settings, signal, onProgress }) =>
    analyse({ ...settings, position, signal, onProgress }),
  tree: ({ position, signal }) => searchTree({ position, signal }),
};

/** Searches on the caller's own thread. */
export const directThinker: Thinker = {
  async run(job, request) {
    const result = await JOBS[job](request);
    request.signal?.throwIfAborted();
    return result;
  },
};
