// Everything that only online play needs. The build names its chunk after this file.
import './club/club.css';

export { default as ClubAlerts } from './club/ClubAlerts.svelte';
export { default as ClubPage } from './club/ClubPage.svelte';
export { default as YourGames } from './club/YourGames.svelte';
export { default as InviteDialog } from './InviteDialog.svelte';
export { default as OnlineGame } from './OnlineGame.svelte';
export { default as OpeningPage } from './OpeningPage.svelte';
export { default as TurnAlerts } from './TurnAlerts.svelte';
