import { InarowError } from '@inarow/engine';
import { whyBadName, type MatchStore } from '@inarow/session';

/** The name of someone who gives none. */
export const GUEST = 'Guest';

/** The name that the user last played under, unless they have never given one. */
export async function lastName(store: MatchStore): Promise<string | null> {
  const name = await store.online.name();
  return name === GUEST ? null : name;
}

/** The value of `--name`, refused before any server is asked. */
export function checkedName(given: string | undefined): string | undefined {
  const why = given === undefined ? null : whyBadName(given.trim());
  if (why) throw new InarowError('bad-argument', why);
  return given;
}
