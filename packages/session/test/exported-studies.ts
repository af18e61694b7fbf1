// Each app's tests hold its own export to one of these files, and open the other app's.
import { fileURLToPath } from 'node:url';

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}.inarow`, import.meta.url));

export const FROM_TERMINAL = fixture('study-from-terminal');
export const FROM_BROWSER = fixture('study-from-browser');

/** A new study has a random id. */
export const withoutStudyId = (text) => text.replace(/^\[StudyId .*\n/m, '');
