// The analysis view, studies and the position editor, as one chunk that is fetched on demand.
export { default as GameAnalysis } from './GameAnalysis.svelte';
export { openStudy } from './opening.js';
export { default as StudyPages } from './StudyPages.svelte';
