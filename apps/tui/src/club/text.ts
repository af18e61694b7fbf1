// What the club's screens and its commands both say.
import { capitalised, plural } from '@inarow/session';
import {
  changeText,
  gameResultText,
  memberText,
  pointsText,
  ratingText,
  termsText,
  tournamentText,
  type Mine,
  type PlayedGame,
  type Player,
  type Rating,
  type Tournament,
} from '@inarow/session/club';
import type { Member } from '@inarow/session/online';
import { pad, spaces, widthOf } from '../draw/text.js';

export const UNNAMED_TOURNAMENT = 'Round robin';

export const NO_LEADERS = 'Nobody has a settled rating yet.';

/** Rows of cells, in columns. Those in `numeric` are set to the right. */
export function columns(rows: readonly (readonly string[])[], numeric: number[] = []): string[] {
  const widthAt = (at: number): number => Math.max(...rows.map((row) => widthOf(row[at]!)));
  const widths = rows[0]?.map((_, at) => widthAt(at)) ?? [];
  const set = (cell: string, at: number): string =>
    numeric.includes(at) ? spaces(widths[at]! - widthOf(cell)) + cell : pad(cell, widths[at]!);
  return rows.map((row) => row.map(set).join('  ').trimEnd());
}

export const playerText = (player: Player): string =>
  `${memberText(player)}${player.isKept ? '' : ', a guest'}`;

export const versus = (seats: readonly Member[]): string => seats.map(memberText).join(' vs ');

export const ratedText = (rating: Rating): string =>
  `${ratingText(rating)} after ${plural(rating.games, 'game')}`;

export const changeIn = ({ change }: PlayedGame): string =>
  change === null ? '' : changeText(change);

/** `2026-01-31`, in the user's time zone. */
export function dayOf(time: number): string {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

export const pairingText = (game: Tournament['games'][number]): string =>
  `Round ${game.round}: ${versus(game.seats)}, ${gameResultText(game)}`;

export const headingOf = (tournament: Tournament): string =>
  `${tournament.name}: ${termsText(tournament)}. ${capitalised(tournamentText(tournament))}.`;

export const tableLines = ({ table }: Tournament): string[] =>
  columns(
    [
      ['#', 'Player', 'Points', 'Games', 'Tie-break'],
      ...table.map((row) => [
        ...[String(row.rank), memberText(row), pointsText(row.points)],
        ...[String(row.games), String(row.tiebreak)],
      ]),
    ],
    [0, 2, 3, 4],
  );

export const NOT_THE_SAME = 'the two passphrases are not the same';

export const DELETE_QUESTION =
  'Delete your account? Your name and ratings are lost for good, and your games in play are resigned. Your opponents keep their games.';

/** What to ask before signing in, if that leaves a guest's games behind. */
export const leavingQuestion = (mine: Mine | null): string | null =>
  mine && !mine.player.isKept && mine.matches.length > 0
    ? `You are the guest ${mine.player.name}, with ${plural(mine.matches.length, 'open game')}. Signing in leaves that guest behind for good. Sign in?`
    : null;
