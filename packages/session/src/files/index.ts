// Import and export. It brings in the readers of every format, so the web app loads it on demand.
export { addMatches, addOne } from './add-matches.js';
export { checkImport, type CheckedImport, type ImportFile } from './check-import.js';
export { IMPORT_QUESTIONS, questionText, type ImportChoices } from './choices.js';
export { exportAs, EXPORT_FORMATS, type ExportFormat } from './export-as.js';
export { exportPicture, exportStudy, studyFormatsOf, type StudyFormat } from './export-study.js';
