// The short labels that both apps put on an online match.
import type { OnlineState } from '../hosts/online-state.js';
import type { Situation } from '../hosts/situation.js';
import type { Contestant } from '../match/players.js';
import { playerLabel, statusText } from './wording.js';

const PRESENCES = { open: 'Open seat', connected: 'Online', away: 'Away' };

/** What goes under a player's name: `You`, `Online`, `Away`, `Open seat` or a bot's level. */
export function presenceText(player: Contestant, online: OnlineState): string {
  const presence = online.presence[player.index]!;
  if (presence === 'bot') return playerLabel(player);
  return player.index === online.player ? 'You' : PRESENCES[presence];
}

/** `2 watching`. */
export const spectatorsText = ({ spectators }: OnlineState): string => `${spectators} watching`;

/** {@link statusText}, except while a match waits for players or after it was called off. */
export function phaseText({ phase, round }: Pick<Situation, 'phase' | 'round'>): string {
  if (phase === 'waiting') return 'Waiting for players';
  return phase === 'aborted' ? 'Called off' : statusText(round);
}
