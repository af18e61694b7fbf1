import { InarowError } from '@inarow/engine';
import { readLink, type Environment, type Round } from '@inarow/session';
import { checkImport, type ImportChoices, type ImportFile } from '@inarow/session/files';
import { breathing } from '../platform/breathing.js';

/** Files that were picked or dropped, or pasted text: a link to a position, records or moves. */
export type ImportSource = readonly File[] | string;

const importFileOf = (file: File): ImportFile => ({
  name: file.name,
  size: file.size,
  async read() {
    // A dropped folder looks like a file until it is read.
    const bytes = await file.arrayBuffer().catch(() => {
      throw new InarowError('bad-argument', 'it cannot be read');
    });
    return new Uint8Array(bytes);
  },
});

type Verdict = Awaited<ReturnType<typeof checkImport>>;

/** Reads all of an import. A pasted link opens as it would from the address bar. */
export async function checkSource(
  source: ImportSource,
  environment: Environment,
  choices: ImportChoices = {},
): Promise<Verdict | { readonly ok: true; readonly value: { readonly linked: Round } }> {
  const context = { choices, environment, pace: breathing };
  if (typeof source !== 'string') return checkImport(source.map(importFileOf), context);
  const hash = /^[^\s#[{]*(#\S+)$/.exec(source.trim())?.[1];
  const link = hash === undefined ? null : readLink(hash);
  if (!link) return checkImport([{ size: source.length, read: async () => source }], context);
  return link.ok ? { ok: true, value: { linked: link.value } } : { ...link, settledBy: [] };
}
