import { writePsq, writeSgf } from '@inarow/engine';
import { lostInPsq } from '@inarow/engine/internal';
import type { Match } from '../match/match.js';
import type { Round } from '../match/round.js';
import { fileNameOf, recordsOfMatch, writeMatch } from '../saving/match-records.js';
import { recordOf } from '../saving/round-record.js';

/** The formats in which a match of five in a row can be exported. */
export const EXPORT_FORMATS = [
  { format: 'inarow', label: '.inarow', summary: 'The whole match, for inarow' },
  { format: 'sgf', label: 'SGF', summary: 'The whole match, for renju and gomoku programs' },
  { format: 'psq', label: '.psq', summary: 'This round, for Piskvork and Gomocup' },
] as const;

export type ExportFormat = (typeof EXPORT_FORMATS)[number]['format'];

/** A file to offer, and a sentence on what it lacks, if anything. `round` is the one on show. */
export function exportAs(
  format: ExportFormat,
  match: Match,
  round: Round,
): { name: string; text: string; warning: string | null } {
  const name = fileNameOf(match).replace(/inarow$/, format);
  if (format === 'inarow') return { name, text: writeMatch(match), warning: null };
  if (format === 'sgf')
    return { name, text: recordsOfMatch(match).map(writeSgf).join(''), warning: null };

  const record = recordOf(round, {});
  const number = match.rounds.findIndex(({ id }) => id === round.id) + 1;
  const lost = lostInPsq(record);
  return {
    name: match.rounds.length > 1 ? name.replace('.psq', `-round-${number}.psq`) : name,
    text: writePsq(record),
    warning: lost && `Note that ${lost}.`,
  };
}
