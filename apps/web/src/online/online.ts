// Everything that only online play needs. The build names its chunk after this file.
export { default as InviteDialog } from './InviteDialog.svelte';
export { default as OnlineGame } from './OnlineGame.svelte';
export { default as OpeningPage } from './OpeningPage.svelte';
export { default as TurnAlerts } from './TurnAlerts.svelte';
