/** One move for a built-in level to find. It is plain data, since it goes to a worker thread. */
export interface BotJob {
  readonly game: string;
  readonly board?: string | undefined;
  readonly moves: readonly string[];
  readonly level: string;
  /** The most milliseconds to think for. Without it, the level takes its usual time. */
  readonly time: number | undefined;
}

/** Where the bots of a server think. */
export interface BotPool {
  readonly threads: number;
  run(job: BotJob): Promise<string>;
  close(): Promise<void>;
}
