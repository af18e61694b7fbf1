import type { MatchStore } from '@inarow/session';

/** The name of someone who gives none. */
export const GUEST = 'Guest';

/** The name that the user last played under, unless they have never given one. */
export async function lastName(store: MatchStore): Promise<string | null> {
  const name = await store.online.name();
  return name === GUEST ? null : name;
}
