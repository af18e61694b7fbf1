// A match is stored as the record file `matches/ID.inarow`. While a long match is being played,
// its earlier rounds lie beside that file in parts, `matches/ID.0001.inarow` and so on, so that a
// move rewrites only the last few rounds. The number of the file's first round tells how many
// parts there are. Parts are written before the file and removed after it, so a kill is safe.
import { InarowError, readRecords, type GameRecord, type Result } from '@inarow/engine';
import { attempt, unwrap } from '@inarow/engine/internal';
import type { Environment } from '../environment.js';
import { MATCH_ID } from '../match/ids.js';
import type { Match } from '../match/match.js';
import { matchesOf, writeStoredRounds } from './match-records.js';
import { numberTag } from './round-record.js';
import { textOf, type Storage } from './storage.js';

const FOLDER = 'matches';
const EXTENSION = '.inarow';
const ROUNDS_IN_A_PART = 20;

/** What a match's file held when it was last read or written. Other text means another writer. */
export interface Version {
  readonly text: string;
  readonly parts: number;
}

export interface StoredMatch {
  readonly match: Match;
  readonly version: Version;
}

export const keyOf = (id: string): string => `${FOLDER}/${id}${EXTENSION}`;

const keyOfPart = (id: string, part: number): string =>
  keyOf(`${id}.${String(part).padStart(4, '0')}`);

/** The id of the match whose file has that key, or null if it is the key of something else. */
export function idInKey(key: string): string | null {
  const id = key.slice(FOLDER.length + 1, -EXTENSION.length);
  return MATCH_ID.test(id) && keyOf(id) === key ? id : null;
}

/** The ids of all stored matches, newest first. */
export async function listMatches(storage: Storage): Promise<string[]> {
  const names = await storage.list(FOLDER);
  return names
    .flatMap((name) => idInKey(`${FOLDER}/${name}`) ?? [])
    .sort()
    .reverse();
}

function partsBefore(first: GameRecord | undefined): number {
  const earlierRounds = ((first && numberTag(first.tags, 'Round', 1, Infinity)) ?? 1) - 1;
  return earlierRounds % ROUNDS_IN_A_PART === 0 ? earlierRounds / ROUNDS_IN_A_PART : 0;
}

/** Null if there is no such match. */
export async function readMatchFile(
  storage: Storage,
  id: string,
  environment: Environment,
): Promise<Result<StoredMatch> | null> {
  const stored = await storage.read(keyOf(id));
  if (stored === null) return null;
  const last = readRecords(stored);
  if (!last.ok) return last;
  const version = { text: textOf(stored), parts: partsBefore(last.value[0]) };
  const parts: (string | Uint8Array)[] = [];
  while (parts.length < version.parts) {
    const key = keyOfPart(id, parts.length + 1);
    const part = await storage.read(key);
    if (part === null)
      return { ok: false, error: new InarowError('bad-record', `${key} is missing`) };
    parts.push(part);
  }
  return attempt(() => {
    const records = [...parts.flatMap((part) => unwrap(readRecords(part))), ...last.value];
    return { match: { ...matchesOf(records, environment).at(-1)!, id }, version };
  });
}

async function removeParts(storage: Storage, id: string, kept: number, all: number): Promise<void> {
  for (let part = all; part > kept; part--) await storage.remove(keyOfPart(id, part));
}

/**
 * Writes a match over the version that is stored, if there is one. `inParts` is for a match that
 * will be written again soon, and whose rounds in the stored parts have not changed.
 */
export async function writeMatchFile(
  storage: Storage,
  match: Match,
  stored: Version | null,
  inParts: boolean,
): Promise<Version> {
  const had = stored?.parts ?? 0;
  const parts = inParts ? Math.floor((match.rounds.length - 1) / ROUNDS_IN_A_PART) : 0;
  for (let part = had + 1; part <= parts; part++) {
    const rounds = writeStoredRounds(match, (part - 1) * ROUNDS_IN_A_PART, part * ROUNDS_IN_A_PART);
    await storage.write(keyOfPart(match.id, part), rounds);
  }
  const text = writeStoredRounds(match, parts * ROUNDS_IN_A_PART);
  if (text !== stored?.text) await storage.write(keyOf(match.id), text);
  await removeParts(storage, match.id, parts, had);
  return { text, parts };
}

export async function removeMatchFile(storage: Storage, id: string): Promise<void> {
  await storage.remove(keyOf(id));
  let parts = 0;
  while ((await storage.read(keyOfPart(id, parts + 1))) !== null) parts++;
  await removeParts(storage, id, 0, parts);
}
