import { InarowError, streamRecords, type GameRecord, type Result } from '@inarow/engine';
import { accepted, refused } from '@inarow/engine/internal';
import { readLink, streamMatches, type Environment, type Match, type Round } from '@inarow/session';
import { breathing } from './platform/breathing.js';

const LARGEST_MB = 32;
const MOST_GAMES = 50_000;
/** A match is held in memory whole. */
const MOST_ROUNDS = 5000;
const CHUNK_BYTES = 2 ** 14;

/** Matches that are known to be readable. They are read again when asked for, one at a time. */
interface CheckedFiles {
  readonly count: number;
  readonly first: Match;
  readonly matches: () => AsyncIterable<Match>;
}

/** Files that were picked or dropped, or pasted text: a link to a position, or records. */
export type ImportSource = readonly File[] | string;

const tooLarge = (reason: string): InarowError => new InarowError('too-large', reason);
const inDigits = (count: number): string => count.toLocaleString('en');

async function* chunksOf(file: Blob): AsyncGenerator<Uint8Array> {
  // A dropped folder looks like a file until it is read.
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InarowError('bad-argument', 'it cannot be read');
  });
  for (let at = 0; at < bytes.byteLength; at += CHUNK_BYTES) {
    yield new Uint8Array(bytes.slice(at, at + CHUNK_BYTES));
  }
}

async function* matchesIn(file: Blob, environment: Environment): AsyncGenerator<Match> {
  let rounds = 0;
  async function* records(): AsyncGenerator<GameRecord> {
    for await (const record of breathing(streamRecords(breathing(chunksOf(file))))) {
      yield record;
      if (++rounds > MOST_ROUNDS) {
        throw tooLarge(`a match may have ${inDigits(MOST_ROUNDS)} rounds at most`);
      }
    }
  }
  for await (const match of streamMatches(records(), environment)) {
    rounds = 0;
    yield match;
  }
}

/** One bad file refuses them all, by its name. */
async function checkFiles(
  files: readonly Blob[],
  environment: Environment,
): Promise<Result<CheckedFiles>> {
  let bytes = 0;
  let count = 0;
  let first: Match | undefined;
  for (const file of files) {
    const before = count;
    try {
      bytes += file.size;
      if (bytes > LARGEST_MB * 2 ** 20) throw tooLarge(`an import may be ${LARGEST_MB} MB at most`);
      for await (const match of matchesIn(file, environment)) {
        first ??= match;
        if (++count > MOST_GAMES) {
          throw tooLarge(`an import may hold ${inDigits(MOST_GAMES)} games at most`);
        }
      }
      if (count === before) throw new InarowError('bad-record', 'there is no game in it');
    } catch (error) {
      if (!(error instanceof InarowError)) throw error;
      return refused(error.code, (file instanceof File ? `${file.name}: ` : '') + error.message);
    }
  }
  return accepted({
    count,
    first: first!,
    async *matches() {
      for (const file of files) yield* matchesIn(file, environment);
    },
  });
}

/** Reads all of an import, so that a refusal comes before anything is stored. */
export async function checkImport(
  source: ImportSource,
  environment: Environment,
): Promise<Result<CheckedFiles | { readonly linked: Round }>> {
  if (typeof source !== 'string') return checkFiles(source, environment);
  const hash = /^[^\s#[{]*(#\S+)$/.exec(source.trim())?.[1];
  const link = hash === undefined ? null : readLink(hash);
  if (!link) return checkFiles([new Blob([source])], environment);
  return link.ok ? accepted({ linked: link.value }) : link;
}
