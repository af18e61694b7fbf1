import {
  AmbiguityError,
  InarowError,
  streamRecords,
  type GameRecord,
  type ReadWarning,
} from '@inarow/engine';
import { printable } from '@inarow/engine/internal';
import type { Environment } from '../environment.js';
import type { Match } from '../match/match.js';
import { streamMatches } from '../saving/match-records.js';
import { isStudy, studyOfRecord, type Study } from '../study/study.js';
import type { ImportChoices } from './choices.js';

const LARGEST_MB = 32;
const MOST_GAMES = 50_000;
/** A match is held in memory whole. */
const MOST_ROUNDS = 5000;
const MOST_WARNINGS = 2;
const CHUNK_BYTES = 2 ** 14;

/** A file, or pasted text, which has no name. */
export interface ImportFile {
  readonly name?: string | undefined;
  readonly size: number;
  /** It is called for each of the two readings. */
  read(): Promise<Uint8Array | string>;
}

/** Matches and studies that are known to be readable. They are read again when asked for, one at a time. */
export interface CheckedImport {
  readonly count: number;
  readonly first: Match | Study;
  /** What reading left out, in sentences. Null if nothing. */
  readonly warning: string | null;
  readonly contents: () => AsyncIterable<Match | Study>;
}

interface ImportContext {
  readonly choices: ImportChoices;
  readonly environment: Environment;
  /** Passes items on, and now and then lets the app draw and take input. */
  readonly pace: <Item>(items: AsyncIterable<Item>) => AsyncIterable<Item>;
}

/** A refusal's `settledBy` names the choices with which another attempt may succeed. */
type Verdict =
  | { readonly ok: true; readonly value: CheckedImport }
  | {
      readonly ok: false;
      readonly error: InarowError;
      readonly settledBy: ReadWarning['settledBy'];
    };

const tooLarge = (reason: string): InarowError => new InarowError('too-large', reason);
const inDigits = (count: number): string => count.toLocaleString('en');

async function* chunksOf(file: ImportFile): AsyncGenerator<Uint8Array | string> {
  const contents = await file.read();
  for (let at = 0, end; at < contents.length; at = end) {
    end = at + CHUNK_BYTES;
    // The two halves of a character stay together.
    if (typeof contents === 'string' && contents.codePointAt(end - 1)! > 0xffff) end++;
    yield contents.slice(at, end);
  }
}

async function* contentsOf(
  file: ImportFile,
  { choices, environment, pace }: ImportContext,
  onWarning?: (warning: ReadWarning) => void,
): AsyncGenerator<Match | Study> {
  const studies: Study[] = [];
  let rounds = 0;
  async function* records(): AsyncGenerator<GameRecord> {
    const options = { ...choices, name: file.name };
    for await (const record of pace(streamRecords(pace(chunksOf(file)), options))) {
      for (const warning of record.warnings ?? []) onWarning?.(warning);
      if (isStudy(record)) {
        studies.push(studyOfRecord(record, file.name));
        continue;
      }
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
  yield* studies;
}

function summaryOf(messages: readonly string[], count: number): string | null {
  const sentences = messages.map((message) => `${message[0]!.toUpperCase()}${message.slice(1)}.`);
  const more = count - messages.length;
  if (more > 0)
    sentences.push(
      `There ${more === 1 ? 'is 1 more warning' : `are ${inDigits(more)} more warnings`}; inarow show lists them all.`,
    );
  return sentences.join(' ') || null;
}

/**
 * Reads all of an import, so that a refusal comes before anything is stored. One bad file refuses
 * them all, by its name. So does one that takes a guess, since a wrong one would stay in the history.
 */
export async function checkImport(
  files: readonly ImportFile[],
  context: ImportContext,
): Promise<Verdict> {
  let [bytes, count, warnings] = [0, 0, 0];
  let first: Match | Study | undefined;
  const messages: string[] = [];
  for (const file of files) {
    const before = count;
    const prefix = file.name === undefined ? '' : `${printable(file.name)}: `;
    let guess: ReadWarning | undefined;
    const onWarning = (warning: ReadWarning): void => {
      if (warning.settledBy.length > 0) guess ??= warning;
      else if (++warnings <= MOST_WARNINGS)
        messages.push((files.length > 1 ? `in ${prefix}` : '') + warning.message);
    };
    try {
      bytes += file.size;
      if (bytes > LARGEST_MB * 2 ** 20) throw tooLarge(`an import may be ${LARGEST_MB} MB at most`);
      for await (const item of contentsOf(file, context, onWarning)) {
        first ??= item;
        if (++count > MOST_GAMES) {
          throw tooLarge(`an import may hold ${inDigits(MOST_GAMES)} games at most`);
        }
      }
      if (count === before) throw new InarowError('bad-record', 'there is no game in it');
    } catch (error) {
      if (!(error instanceof InarowError)) throw error;
      const settledBy = error instanceof AmbiguityError ? error.settledBy : [];
      return { ok: false, error: new InarowError(error.code, prefix + error.message), settledBy };
    }
    if (guess) {
      const error = new InarowError('bad-record', prefix + guess.message);
      return { ok: false, error, settledBy: guess.settledBy };
    }
  }
  async function* contents(): AsyncGenerator<Match | Study> {
    for (const file of files) yield* contentsOf(file, context);
  }
  return {
    ok: true,
    value: { count, first: first!, warning: summaryOf(messages, warnings), contents },
  };
}
