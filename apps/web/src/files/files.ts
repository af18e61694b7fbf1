// All that import and export need, as one chunk that is fetched on demand.
export { exportAs } from '@inarow/session/files';
export { default as ImportDialog } from './ImportDialog.svelte';
export { takeDropped } from './import-form.svelte.js';
