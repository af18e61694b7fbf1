import { Club, type LiveView, type Reply } from '@inarow/session/remote';
import type { ServerFlags } from '../online/flags.js';
import { withParts } from '../online/parts.js';
import { valueOf } from '../online/refusal.js';
import type { Parts } from '../online/visit.js';
import { until } from '../plain/until.js';
import { rememberServer, serverOf } from './address.js';

export interface ClubParts extends Parts {
  readonly club: Club;
}

/** Runs a command at a server's club. */
export const withClub = (
  flags: ServerFlags,
  run: (parts: ClubParts) => Promise<void>,
): Promise<void> =>
  withParts(async (parts) => {
    const { store } = parts;
    const server = await serverOf(flags, store);
    const club = valueOf(await Club.open(server, { store, environment: store.environment }));
    try {
      await rememberServer(store, server);
      await run({ ...parts, club });
    } finally {
      club.close();
    }
  });

/** The first that a view hears. */
export async function firstOf<Value extends { readonly tag: string }>(
  view: LiveView<Value>,
): Promise<Reply<Value>> {
  const { value, problem } = await until(view, (state) => !!(state.value ?? state.problem));
  return value ? { ok: true, value } : { ok: false, error: problem! };
}
