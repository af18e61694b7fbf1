// A damaged file costs a match only the rounds that cannot be read.
import { type GameRecord } from '@inarow/engine';
import { readOwnRecords, tagValue } from '@inarow/engine/internal';
import type { Environment } from '../environment.js';
import { readText, type GuardedStorage } from './guarded-storage.js';
import {
  keyOf,
  listParts,
  readPart,
  roundNumberOf,
  writeMatchFile,
  type MatchRead,
  type StoredMatch,
} from './match-files.js';
import { follows, matchesOf } from './match-records.js';
import type { Storage } from './storage.js';

type Damage = Extract<MatchRead, { ok: false }>;

/** The records of a match in a text, each read by itself so that a bad one hides no other. */
function readableRounds(text: string, id: string): GameRecord[] {
  return text
    .split(/^(?=\[Game )/m)
    .map((piece) => readOwnRecords(piece))
    .flatMap((read) => (read.ok ? read.value : []))
    .filter(({ tags }) => tagValue(tags, 'Match') === id);
}

/** The records that lead up to the last one, without any that are repeated or cut short. */
function chained(records: readonly GameRecord[]): GameRecord[] {
  const kept: GameRecord[] = [];
  for (const record of records.toReversed()) {
    const next = kept.at(-1);
    const fits = !next || (roundNumberOf(record) < roundNumberOf(next) && follows(record, next));
    if (fits) kept.push(record);
  }
  return kept.reverse();
}

/**
 * Sets the damaged files of a match aside, and stores the rounds that can still be read as one
 * file. Null if there are none. For use inside a change.
 */
export async function salvage(
  guard: GuardedStorage,
  storage: Storage,
  id: string,
  damage: Damage,
  environment: Environment,
): Promise<StoredMatch | null> {
  const parts = await listParts(storage, id);
  const texts: string[] = [];
  for (const key of [...parts, keyOf(id)]) texts.push((await readText(storage, key)) ?? '');

  if (damage.key === keyOf(id)) await guard.refuse(damage.key, damage.error);
  else if (!parts.includes(damage.key)) guard.reportMissing(damage.key);
  const spare: string[] = [];
  for (const [at, key] of parts.entries()) {
    const part = readPart(texts[at]!);
    if (part.ok) spare.push(key);
    else await guard.refuse(key, part.error);
  }

  const records = chained(texts.flatMap((text) => readableRounds(text, id)));
  if (records.length === 0) return null;
  const match = { ...matchesOf(records, environment)[0]!, id };
  const version = await writeMatchFile(storage, match, null, false);
  for (const key of spare) await storage.remove(key);
  return { match, version };
}
