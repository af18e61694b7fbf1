// The analysis view, studies and the position editor, as one chunk that is fetched on demand.
export { analyseGame } from '@inarow/session/coach';
export { default as Analysis } from '../coach/Analysis.svelte';
export { openStudy } from './opening.js';
export { default as StudyPages } from './StudyPages.svelte';
