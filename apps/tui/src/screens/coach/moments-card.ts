import type { MoveReport, Report } from '@inarow/session/coach';
import { paint } from '../../draw/style.js';
import { cut, spaces, spread, widthOf } from '../../draw/text.js';
import type { Theme } from '../../draw/theme.js';
import type { Card } from '../../ui/column.js';

/** The keys of the key moments, in the order of play. Four players can have twelve. */
export const MOMENT_KEYS = [...'1234567890-='];

/** A narrower card has room only for each moment's key. */
const WIDE = 24;

/** A moment, and the cells of the card that show it. */
interface Spot {
  readonly moment: MoveReport;
  readonly y: number;
  readonly from: number;
  readonly to: number;
}

/** Each player's accuracy and key moments. `at` counts the moves on the board. */
export function momentsCard(
  { summary, moments }: Report,
  at: number,
  goTo: (at: number) => void,
  width: number,
  theme: Theme,
): Card {
  const isWide = width >= WIDE;
  const lines: string[] = [];
  const spots: Spot[] = [];
  for (const { player, accuracy } of summary) {
    const own = moments.filter((moment) => moment.player === player);
    const figure = accuracy === null ? '–' : `${Math.round(accuracy)}%`;
    const style = theme.player(player.colour);
    if (isWide) {
      const tail = `accuracy ${figure}`;
      const name = cut(`${player.marker} ${player.name}`, width - 5 - widthOf(tail));
      lines.push(` ${spread(paint(name, style), tail, width - 4)}`);
      if (own.length > 0) lines.push('');
    } else lines.push(paint(`${player.marker} ${figure}`, style));
    for (const moment of own) {
      const key = MOMENT_KEYS[moments.indexOf(moment)]!;
      const move = isWide ? ` ${moment.move}${moment.sign}` : '';
      const text =
        moment.index === at - 1
          ? paint(`▸${key}${move}`, theme.selected)
          : ` ${paint(key, theme.key)}${move}`;
      if (widthOf(lines.at(-1)! + text) > width - 2) lines.push('');
      const from = widthOf(lines.at(-1)!);
      const to = from + widthOf(text);
      spots.push({ moment, y: lines.length - 1, from, to });
      lines.push(lines.pop()! + text + spaces(isWide && to < width - 2 ? 1 : 0));
    }
  }
  return {
    title: 'Key moments',
    lines,
    onPoint({ x, y, click }) {
      const spot = spots.find((each) => each.y === y - 1 && each.from < x && x <= each.to);
      if (click && spot) goTo(spot.moment.index + 1);
    },
  };
}
