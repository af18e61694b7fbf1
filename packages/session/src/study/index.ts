/**
 * Studies and the position editor, which both apps show.
 *
 * @packageDocumentation
 */
export { Editor, type Brush, type EditorField, type EditorState } from './editor.js';
export { LONGEST_COMMENT, StudyBoard, type CommentDraft, type StudyState } from './study-board.js';
export { StudyStore, type StoredStudy, type StudyListing } from './study-store.js';
export {
  LONGEST_STUDY_NAME,
  newStudy,
  studyOfPosition,
  studyOfRecord,
  studyOfRound,
  type Study,
} from './study.js';
