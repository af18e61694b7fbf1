import type { Terms } from '../online/club-protocol.js';

/** A seat is `open` until someone takes it. */
export type Presence = 'open' | 'connected' | 'away' | 'bot';

/** What a screen shows about an online match besides its rounds. */
export interface OnlineState {
  /** The address to send to others. Whoever opens it takes an open seat, or watches. */
  readonly link: string;
  /** The index of the user's own player, or null for someone who watches. */
  readonly player: number | null;
  /** Why nobody is to move although the round has no result. */
  readonly halt: 'waiting' | 'aborted' | null;
  /** While it is `reconnecting`, the match may be out of date, and moves wait to be sent. */
  readonly connection: 'connected' | 'reconnecting';
  /** Whether something that the user did has yet to be confirmed by the server. */
  readonly isPending: boolean;
  /** By the players' indexes. */
  readonly presence: readonly Presence[];
  readonly spectators: number;
  /** By the players' indexes: the id of each one's profile, or null for an open seat or a level. */
  readonly profiles: readonly (string | null)[];
  /** By the players' indexes: what goes beside each name, such as `bot 1512 +12`. Often empty. */
  readonly badges: readonly string[];
  /** Whether the user made the invitation, and so has its link to send even without a seat. */
  readonly isInviter: boolean;
  readonly isRated: boolean;
  /** What the players sought, if they met in the lobby. */
  readonly sought: Terms | null;
  /** The name of the one player who was challenged. A challenge needs no link to be sent. */
  readonly invited: string | null;
  /** The link of the tournament that this is a game of. */
  readonly tournament: string | null;
  /** Whether the match goes on to another round by itself. */
  readonly goesOn: boolean;
  /** What the user should know now, such as `Hal offers a draw.` Empty if there is nothing. */
  readonly text: string;
  /** Whether `text` is something to act on or worry about, and so should stand out. */
  readonly isUrgent: boolean;
  /** The milliseconds that a move loses on its way to the server. */
  readonly overhead: number;
}
