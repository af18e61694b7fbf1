/** A thread that takes games from the schedule and plays them, until none is left. */
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { InarowError } from '@inarow/engine';
import { COUNTED, NEXT, STOPPED, type FromWorker, type Job, type ToWorker } from './match/job.js';
import { Referee } from './match/referee.js';

/** How many games the workers may run ahead of the count. */
const MOST_AHEAD = 512;

const port = parentPort!;
const { plan, played, keepsRecords, logs, counters } = workerData as Job;
const post = (message: FromWorker): void => port.postMessage(message);
const isStopped = (): boolean => Atomics.load(counters, STOPPED) !== 0;

const stopping = new AbortController();
const started = new Promise<void>((resolve) => {
  port.on('message', (message: ToWorker) => {
    if (message === 'stop') stopping.abort();
    resolve();
  });
});

const unsent: string[] = [];

/** A flood comes as thousands of lines at once, and they go on as one message. */
function log(line: string): void {
  if (unsent.push(line) === 1) queueMicrotask(() => post({ kind: 'log', lines: unsent.splice(0) }));
}

async function playAll(referee: Referee): Promise<void> {
  await referee.open();
  post({ kind: 'ready' });
  await started;
  for (;;) {
    const index = Atomics.add(counters, NEXT, 1);
    if (index >= referee.schedule.length) return;
    if (played.later.has(index)) continue;
    while (index > Atomics.load(counters, COUNTED) + MOST_AHEAD && !isStopped()) await sleep(1);
    if (isStopped()) return;
    post({ kind: 'game', report: await referee.play(index) });
  }
}

const referee = new Referee(plan, {
  keepsRecords,
  log: logs ? log : undefined,
  onNote: (note) => post({ kind: 'note', note }),
  signal: stopping.signal,
});
try {
  await playAll(referee);
} catch (error) {
  if (error instanceof InarowError)
    post({ kind: 'refused', code: error.code, message: error.message });
  else if (!stopping.signal.aborted) throw error;
} finally {
  await referee.close();
  port.unref();
}
