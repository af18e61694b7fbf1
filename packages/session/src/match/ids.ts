/** A match's id becomes a file name, so one from a record is used only if it has this shape. */
export const MATCH_ID = /^\d{17}-[a-z0-9]{1,16}$/;

/**
 * A hash of 64 bits, as 14 letters and digits. The ids of stored rounds depend on it, so it must
 * never change.
 */
export function digest(...parts: readonly unknown[]): string {
  const text = JSON.stringify(parts);
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x85ebca6b);
    high ^= high >>> 15;
  }
  return [high, low].map((word) => (word >>> 0).toString(36).padStart(7, '0')).join('');
}

/** What the ids of all copies of a match end in, given the id of its first round. */
export const familyOf = (firstRoundId: string): string => digest(firstRoundId);

/** Null for an id of the first release, which ends in a shorter, random number. */
export const familyIn = (matchId: string): string | null =>
  /-([a-z0-9]{14})$/.exec(matchId)?.[1] ?? null;

/** An id that sorts by the time `now`, and from which the match's other copies can be found. */
export const newMatchId = (firstRoundId: string, now: number): string =>
  `${new Date(now).toISOString().replace(/\D/g, '')}-${familyOf(firstRoundId)}`;
