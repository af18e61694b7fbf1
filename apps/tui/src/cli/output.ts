import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';

/** Prints a line, and waits for a slow reader, so that long output takes flat memory. */
export async function print(text = ''): Promise<void> {
  if (process.stdout.write(`${text}\n`)) return;
  // A closed pipe is reported on the next tick, and ends the process before `once` can reject.
  await setImmediate();
  if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
}
