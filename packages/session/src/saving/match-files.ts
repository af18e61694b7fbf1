// A match is stored as the record file `matches/ID.inarow`. While a long match is being played,
// its earlier rounds lie beside that file in parts, `matches/ID.0001.inarow` and so on, so that a
// move rewrites only the last few rounds. The number of the file's first round tells how many
// parts there are. Parts are written before the file and removed after it, so a kill is safe.
import { type GameRecord, type InarowError, type Result } from '@inarow/engine';
import { attempt, readOwnRecords, refused } from '@inarow/engine/internal';
import type { Environment } from '../environment.js';
import { MATCH_ID } from '../match/ids.js';
import type { Match } from '../match/match.js';
import { follows, matchesOf, writeStoredRounds } from './match-records.js';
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

/** The keys of a match's parts that are there, in order. */
export async function listParts(storage: Storage, id: string): Promise<string[]> {
  const keys = (await storage.list(FOLDER)).map((name) => `${FOLDER}/${name}`);
  const numberIn = (key: string): number => Number(key.split('.')[1]);
  return keys
    .filter((key) => key === keyOfPart(id, numberIn(key)))
    .sort((a, b) => numberIn(a) - numberIn(b));
}

export const roundNumberOf = ({ tags }: GameRecord): number =>
  numberTag(tags, 'Round', 1, Infinity) ?? 1;

function partsBefore(first: GameRecord | undefined): number {
  const earlierRounds = first ? roundNumberOf(first) - 1 : 0;
  return earlierRounds % ROUNDS_IN_A_PART === 0 ? earlierRounds / ROUNDS_IN_A_PART : 0;
}

/** The rounds of a part, if they are all there. A part that was cut short may still be readable. */
export function readPart(stored: string | Uint8Array | null): Result<GameRecord[]> {
  const fault = (problem: string): Result<never> => refused('bad-record', problem);
  if (stored === null) return fault('it is missing');
  const read = readOwnRecords(stored);
  if (!read.ok) return read;
  const whole = read.value.filter(
    (record, at, all) => record.result !== null && (at === 0 || follows(all[at - 1]!, record)),
  );
  return whole.length === ROUNDS_IN_A_PART
    ? read
    : fault(`it holds ${whole.length} of its ${ROUNDS_IN_A_PART} rounds`);
}

/** A match, or why it cannot be read and the key of the file that is to blame. */
export type MatchRead =
  | { readonly ok: true; readonly value: StoredMatch }
  | { readonly ok: false; readonly error: InarowError; readonly key: string };

/** Null if there is no such match. */
export async function readMatchFile(
  storage: Storage,
  id: string,
  environment: Environment,
): Promise<MatchRead | null> {
  const key = keyOf(id);
  const stored = await storage.read(key);
  if (stored === null) return null;
  const last = readOwnRecords(stored);
  if (!last.ok) return { ...last, key };
  const version = { text: textOf(stored), parts: partsBefore(last.value[0]) };
  const earlier: GameRecord[] = [];
  for (let number = 1; number <= version.parts; number++) {
    const part = readPart(await storage.read(keyOfPart(id, number)));
    if (!part.ok) return { ...part, key: keyOfPart(id, number) };
    earlier.push(...part.value);
  }
  const read = attempt(() => matchesOf([...earlier, ...last.value], environment).at(-1)!);
  return read.ok
    ? { ok: true, value: { match: { ...read.value, id }, version } }
    : { ...read, key };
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
