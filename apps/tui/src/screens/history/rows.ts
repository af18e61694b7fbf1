// The lines of the History screen.
import {
  assistText,
  endingText,
  gameTitle,
  isComputer,
  playerLabel,
  readDate,
  statusText,
  timeControlText,
  winnerOf,
  type Counts,
  type Round,
  type Tally,
} from '@inarow/session';
import { fitSentence } from '../../draw/names.js';
import { paint } from '../../draw/style.js';
import { cut, pad } from '../../draw/text.js';
import type { Theme } from '../../draw/theme.js';

/** In local time, as `2031-05-17 18:05`, or without the time if the record has none. */
export function dateOf({ date }: Pick<Round, 'date'>): string {
  const read = readDate(date);
  if (!read) return '';
  const local = new Date(read.date.getTime() - read.date.getTimezoneOffset() * 60_000);
  return (
    local
      .toJSON()
      ?.slice(0, read.hasTime ? 16 : 10)
      .replace('T', ' ') ?? ''
  );
}

export function rowOf(round: Round, selected: boolean, width: number, theme: Theme): string {
  const column = (text: string, size: number): string =>
    size > 0 ? pad(cut(text, size - 1), size) : '';
  const [dateWidth, gameWidth, resultWidth] = width >= 70 ? [18, 16, 18] : [0, 13, 13];
  const castWidth = width - 3 - dateWidth - gameWidth - resultWidth;
  const players = round.seats.map((seat) => ({
    name: isComputer(seat) ? playerLabel(seat) : seat.name,
  }));
  const cast = fitSentence(players.map(({ name }) => name).join(', '), players, castWidth - 1);
  const winner = winnerOf(round);
  const outcome = winner && isComputer(winner) ? `${playerLabel(winner)} wins` : statusText(round);
  const star = round.assists.length > 0 ? ' *' : '';
  const verdict = round.result === null ? 'Unfinished' : outcome;
  const result = fitSentence(verdict, players, resultWidth - 1 - star.length) + star;
  const cells = [
    [selected ? ' ▸ ' : '   ', {}],
    [column(dateOf(round), dateWidth), theme.muted],
    [column(gameTitle(round.position.game), gameWidth), {}],
    [column(cast, castWidth), {}],
    [column(result, resultWidth), winner ? theme.player(winner.colour) : theme.muted],
  ] as const;
  return cells.map(([text, style]) => paint(text, selected ? theme.selected : style)).join('');
}

/** What a round's row has no room for: its clock, a loss on time, and the help that was taken. */
export function remarksOn(round: Round): string {
  const { clock, link, termination } = round;
  const assisted = assistText(round);
  return [
    link && 'Played online.',
    clock && `Clock: ${timeControlText(clock.control)}.`,
    termination === 'time' && endingText(round),
    assisted && `* ${assisted}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const scoreOf = ({ wins, draws, losses }: Counts): string => `${wins}-${draws}-${losses}`;

/** A heading and a line for each line-up of opponents, within `height` lines. */
export function tallyLines(
  tallies: readonly Tally[],
  width: number,
  height: number,
  theme: Theme,
): string[] {
  const size = Math.min(18, Math.floor((width - 8) / 2));
  const line = (label: string, ...cells: string[]): string =>
    pad(cut(` ${label}`, width - 2 * size - 1), width - 2 * size - 1) +
    cells.map((cell) => cell.padStart(size)).join('');
  const shown = tallies.length < height ? tallies : tallies.slice(0, Math.max(0, height - 2));
  const left = tallies.length - shown.length;
  return [
    paint(line('', 'Won-drawn-lost', 'With help *'), theme.muted),
    ...shown.map((each) => line(each.opponents, scoreOf(each.unassisted), scoreOf(each.assisted))),
    ...(left > 0 ? [paint(` and ${left} more`, theme.muted)] : []),
  ];
}
