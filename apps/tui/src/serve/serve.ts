import { InarowError } from '@inarow/engine';
import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { print } from '../cli/output.js';
import { dataPlace, withEnvironment } from './data-place.js';
import type { ServeFlags } from './flags.js';
import { qrText } from './qr-code.js';
import { loadServer, startServer } from './start.js';

async function backUp(flags: ServeFlags, file: string): Promise<void> {
  const place = dataPlace(flags);
  if ('url' in place) {
    throw new InarowError('bad-argument', 'DATABASE_URL is set; back up PostgreSQL with pg_dump');
  }
  await loadServer().backUp(place.folder, resolve(file));
  await print(`The database is copied to ${file}.`);
}

/** `inarow serve`. */
export async function serve(given: ServeFlags): Promise<void> {
  const flags = withEnvironment(given);
  if (flags.backup !== undefined) return backUp(flags, flags.backup);

  // V8 would let garbage grow to three times the size of the live games before it collected any.
  setFlagsFromString('--heap-growing-percent=30');
  const server = await startServer(flags);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => void server.close().then(() => process.exit(0)));
  }
  const { address, publicAddress } = server;
  const lines = [`inarow is at ${address}`];
  if (publicAddress && publicAddress !== address) lines.push(`Others reach it at ${publicAddress}`);
  if (flags.lan) {
    lines.push(publicAddress ? qrText(publicAddress) : 'This machine is on no local network.');
  }
  await print([...lines, 'Press Ctrl-C to stop.'].join('\n'));
}
