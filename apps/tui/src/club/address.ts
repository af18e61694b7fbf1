// Which server a command or a screen means.
import { unwrap } from '@inarow/engine/internal';
import type { MatchStore } from '@inarow/session';
import { readServerAddress } from '@inarow/session/online';
import { warn } from '../cli/run.js';
import type { ServerFlags } from '../online/flags.js';
import { DEFAULT_PORT } from '../serve/flags.js';

export const THIS_MACHINE = `http://127.0.0.1:${DEFAULT_PORT}/`;

export async function lastServer(store: MatchStore): Promise<string | null> {
  const { server } = (await store.settings.read()).preferences;
  const read = server ? readServerAddress(server) : null;
  return read?.ok ? read.value : null;
}

export async function rememberServer(store: MatchStore, server: string): Promise<void> {
  if (server !== (await lastServer(store)))
    await store.settings.remember({ preferences: { server } });
}

/** The server of `--server`. Without that flag it says which one it has chosen. */
export async function serverOf({ server }: ServerFlags, store: MatchStore): Promise<string> {
  if (server !== undefined) return unwrap(readServerAddress(server));
  const last = await lastServer(store);
  const which = last ? `the last server, ${last}` : `this machine's server, ${THIS_MACHINE}`;
  warn(`using ${which} (--server names another)`);
  return last ?? THIS_MACHINE;
}
