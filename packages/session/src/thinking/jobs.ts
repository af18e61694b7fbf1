import { analyse, createBot, createPuzzle, review, type Analysis } from '@inarow/ai';
import { answerPuzzle, hint, judgeRetry, searchTree, solvePuzzle } from '@inarow/ai/internal';
import type { Position } from '@inarow/engine';

/** The job of a search that takes one object, and reports `Progress` as it goes. */
interface JobOf<Search extends (options: never) => Promise<unknown>, Progress = never> {
  settings: Omit<Parameters<Search>[0], 'position' | 'signal' | 'onProgress'>;
  result: Awaited<ReturnType<Search>>;
  progress: Progress;
}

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
  hint: JobOf<typeof hint>;
  review: JobOf<typeof review, number>;
  retry: JobOf<typeof judgeRetry>;
  puzzle: JobOf<typeof createPuzzle>;
  answer: JobOf<typeof answerPuzzle>;
  solve: JobOf<typeof solvePuzzle>;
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
  hint: ({ settings, ...request }) => hint({ ...settings, ...request }),
  review: ({ settings, ...request }) => review({ ...settings, ...request }),
  retry: ({ settings, ...request }) => judgeRetry({ ...settings, ...request }),
  puzzle: ({ settings, ...request }) => createPuzzle({ ...settings, ...request }),
  answer: ({ settings, ...request }) => answerPuzzle({ ...settings, ...request }),
  solve: ({ settings, ...request }) => solvePuzzle({ ...settings, ...request }),
};

/** Searches on the caller's own thread. */
export const directThinker: Thinker = {
  async run(job, request) {
    const result = await JOBS[job](request);
    request.signal?.throwIfAborted();
    return result;
  },
};
