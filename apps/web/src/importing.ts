import type { Result } from '@inarow/engine';
import { accepted, refused } from '@inarow/engine/internal';
import { matchAt, readLink, readMatches, type Match } from '@inarow/session';

/** A browser gives a site about 5 MB, and the games already there need some of it. */
const LARGEST_MB = 2;
const LARGEST = LARGEST_MB * 2 ** 20;

const tooLarge = (): Result<never> => refused('too-large', `it is larger than ${LARGEST_MB} MB`);

/** The matches in pasted text, which is a link to a position or the text of an `.inarow` file. */
export function readPasted(text: string): Result<Match[]> {
  if (text.length > LARGEST) return tooLarge();
  const hash = /^[^\s#[{]*(#\S+)$/.exec(text.trim())?.[1];
  const link = hash === undefined ? null : readLink(hash);
  if (!link) return readMatches(text);
  return link.ok ? accepted([matchAt(link.value)]) : link;
}

/** The matches in files that were picked or dropped. One bad file refuses them all, by its name. */
export async function readFiles(files: readonly File[]): Promise<Result<Match[]>> {
  const matches: Match[] = [];
  for (const file of files) {
    const read = await readFile(file);
    if (!read.ok) return refused(read.error.code, `${file.name}: ${read.error.message}`);
    matches.push(...read.value);
  }
  return accepted(matches);
}

async function readFile(file: File): Promise<Result<Match[]>> {
  if (file.size > LARGEST) return tooLarge();
  const bytes = await file.arrayBuffer().catch(() => null);
  // A dropped folder looks like a file until it is read.
  return bytes ? readMatches(new Uint8Array(bytes)) : refused('bad-argument', 'it cannot be read');
}
