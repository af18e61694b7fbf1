// The dialogs of a game, as one chunk that is fetched on demand.
export { default as PlayersDialog } from './PlayersDialog.svelte';
export { default as SetupDialog } from './SetupDialog.svelte';
export { default as ShareDialog } from './ShareDialog.svelte';
