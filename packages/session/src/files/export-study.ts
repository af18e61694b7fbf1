import { writeRecord, writeSgf, type Game, type Position, type Result } from '@inarow/engine';
import { attempt, drawSvg, moveNumbers } from '@inarow/engine/internal';
import { hasOtherFormats } from '../saving/match-records.js';
import { recordOfStudy, type Study } from '../study/study.js';

/** A file to offer. */
interface Export {
  readonly name: string;
  readonly text: string;
}

const STUDY_FORMATS = [
  { format: 'inarow', label: '.inarow', summary: 'The whole study, for inarow' },
  { format: 'sgf', label: 'SGF', summary: 'The whole study, for renju and gomoku programs' },
] as const;

export type StudyFormat = (typeof STUDY_FORMATS)[number];

export const studyFormatsOf = (game: Game): readonly StudyFormat[] =>
  hasOtherFormats(game) ? STUDY_FORMATS : STUDY_FORMATS.slice(0, 1);

/** Only letters and digits of a title reach the name of a file. */
const fileName = (title: string, ending: string): string =>
  `${[...(title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['study']).join('-')].slice(0, 50).join('')}.${ending}`;

/** It is refused, with the cause, if the format cannot hold the study. */
export const exportStudy = (format: StudyFormat['format'], study: Study): Result<Export> =>
  attempt(() => ({
    name: fileName(study.name, format),
    text: (format === 'sgf' ? writeSgf : writeRecord)(recordOfStudy(study)),
  }));

/** A position as SVG. `title` also names the file. */
export function exportPicture(
  position: Position,
  { title, caption, isNumbered }: { title: string; caption?: string; isNumbered: boolean },
): Export {
  const numbers = moveNumbers(position, isNumbered ? 0 : Infinity);
  const text = drawSvg(position, { numbers, title, ...(caption && { caption }) });
  return { name: fileName(title, 'svg'), text };
}
