// What both apps say about a server's club.
import { tryNewGame } from '@inarow/engine';
import { listOf } from '@inarow/engine/internal';
import { readTimeControl } from '../match/time-control.js';
import type {
  Mine,
  PlayedGame,
  Terms,
  Tournament,
  TournamentHead,
} from '../online/club-protocol.js';
import type { MatchRating, Member } from '../online/online-match.js';
import { timeControlText } from './clocks.js';
import { plural } from './grammar.js';
import { gameTitle } from './wording.js';

/** A seek that has waited this long offers a bot meanwhile. */
export const LONELY_AFTER = 15_000;

/** Why a token that was good is refused. */
export const SIGNED_OUT =
  'you are no longer signed in on this server; sign in again from its lobby';

export const SHORTEST_PASSPHRASE = 8;

/** `Gomoku`, or the spec itself if this version does not know the game. */
export function specTitle(spec: string): string {
  const start = tryNewGame(spec);
  return start.ok ? gameTitle(start.value.game) : spec;
}

/** `Gomoku, 3+2, rated`. */
export function termsText({ game, clock, rated }: Terms): string {
  const control = clock === null ? null : readTimeControl(clock);
  const time = control?.ok ? timeControlText(control.value) : (clock ?? 'no clock');
  return `${specTitle(game)}, ${time}, ${rated ? 'rated' : 'casual'}`;
}

/** `+12`, `-7` or `±0`. */
export function changeText(change: number): string {
  const rounded = Math.round(change);
  return `${rounded === 0 ? '±' : rounded > 0 ? '+' : '-'}${Math.abs(rounded)}`;
}

/** `1512`, or `1500?` while it is provisional, and after a game `1512 +12`. */
export function ratingText(shown: Omit<MatchRating, 'change'> & Partial<MatchRating>): string {
  const { rating, isProvisional, change = null } = shown;
  const text = `${Math.round(rating)}${isProvisional ? '?' : ''}`;
  return change === null ? text : `${text} ${changeText(change)}`;
}

/** `Ada`, or `Hal (bot)`. */
export const memberText = ({ name, isBot }: Pick<Member, 'name' | 'isBot'>): string =>
  isBot ? `${name} (bot)` : name;

export const membersText = (members: readonly Member[]): string =>
  listOf(members.map(memberText), 'and');

const WAITS = {
  'your-answer': 'Challenges you',
  'your-move': 'Your turn',
  'their-move': 'Their turn',
  players: 'Waiting for players',
};

/** `Your turn, 2 days left`. */
export function waitText({ waitsFor, hoursLeft }: Mine['matches'][number]): string {
  if (hoursLeft === null) return WAITS[waitsFor];
  const left =
    hoursLeft < 48 ? plural(hoursLeft, 'hour') : plural(Math.floor(hoursLeft / 24), 'day');
  return `${WAITS[waitsFor]}, ${hoursLeft === 0 ? 'under an hour' : left} left`;
}

/** `Won against Ada`, for the player whose games are listed. */
export function playedText({ seats, seat, result }: PlayedGame): string {
  const verb = result === 'draw' ? 'Drew' : result === seat ? 'Won' : 'Lost';
  return `${verb} against ${membersText(seats.filter((_, at) => at + 1 !== seat))}`;
}

/** `2½`. */
export const pointsText = (points: number): string =>
  points % 1 === 0.5 ? `${Math.floor(points) || ''}½` : String(points);

/** `1-0`, `½-½`, or that a tournament's game goes on. */
export const gameResultText = ({ result }: Tournament['games'][number]): string =>
  result === null ? 'playing' : { 1: '1-0', 2: '0-1', draw: '½-½', none: '0-0' }[result];

/** `3 of 8 places taken`, `Round 2 of 7` or `Won by Ada`. */
export function tournamentText(tournament: TournamentHead | Tournament): string {
  const { status, entrants, size } = tournament;
  if (status === 'waiting') return `${entrants} of ${size} places taken`;
  if (status === 'cancelled') return 'Cancelled';
  if (!('table' in tournament)) return status === 'over' ? 'Over' : 'In play';
  const { round, rounds, table } = tournament;
  if (status === 'playing') return `Round ${round} of ${rounds}`;
  return `Won by ${membersText(table.filter(({ rank }) => rank === 1))}`;
}
