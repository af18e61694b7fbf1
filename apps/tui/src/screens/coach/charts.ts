import { clamp, type Contestant } from '@inarow/session';
import { percent, type Report } from '@inarow/session/coach';
import type { Size } from '../../draw/canvas.js';
import { paint } from '../../draw/style.js';
import { widthOf } from '../../draw/text.js';
import type { Theme } from '../../draw/theme.js';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';

/** The cell of a bar that is `level` eighths high, in the row that has `below` rows under it. */
export const blockOf = (level: number, below: number): string =>
  EIGHTHS[clamp(level - 8 * below, 0, 8)]!;

/** `done` runs from 0 to 1. */
export function progressBar(done: number, width: number, theme: Theme): string {
  const label = percent(done).padStart(5);
  const length = width - label.length;
  const filled = Math.round(done * length);
  return (
    paint('█'.repeat(filled), theme.accent) + paint('░'.repeat(length - filled), theme.rule) + label
  );
}

/** Each seat's share of a bar, and the figures. Neighbours differ in texture as well as colour. */
export function chanceBar(
  chances: readonly number[],
  seats: readonly Contestant[],
  width: number,
  theme: Theme,
): string[] {
  const edge = (seat: number): number =>
    Math.round(width * chances.slice(0, seat).reduce((sum, chance) => sum + chance, 0));
  const bar = seats.map(({ colour }, at) =>
    paint((at % 2 === 0 ? '█' : '░').repeat(edge(at + 1) - edge(at)), theme.player(colour)),
  );
  const figures = seats.map(({ marker, colour }, at) =>
    paint(`${marker} ${percent(chances[at]!)}`, theme.player(colour)),
  );
  const gap = Math.floor((width - widthOf(figures.join(''))) / (seats.length - 1));
  return [bar.join(''), ...(gap > 0 ? [figures.join(' '.repeat(gap))] : figures)];
}

/** The points of the graph that share a column. A short game's point takes several columns. */
function pointsIn({ graph }: Report, column: number, width: number): Report['graph'] {
  const first = (x: number): number => Math.floor((x * graph.length) / width);
  return graph.slice(first(column), Math.max(first(column) + 1, first(column + 1)));
}

/** How many moves have been played at a column of the graph. */
export const movesAtColumn = (report: Report, column: number, width: number): number =>
  pointsIn(report, clamp(column, 0, width - 1), width).at(-1)!.at;

interface Plot extends Size {
  readonly report: Report;
  /** Whose chances are drawn. */
  readonly player: Contestant;
  readonly seat: number;
  /** The moves played in the position on the board. */
  readonly at: number;
}

/** A seat's chances through the game, over an axis with the mistakes, the turning point and now. */
export function graphLines(
  { report, player, seat, at, width, height }: Plot,
  theme: Theme,
): string[] {
  const columns = Array.from({ length: width }, (_, column) => pointsIn(report, column, width));
  const columnOf = (moves: number): number | undefined => {
    const own = [...columns.keys()].filter((x) => columns[x]!.some((point) => point.at === moves));
    return own[own.length >> 1];
  };
  const now = columnOf(at);
  const rows = Array.from({ length: height }, (_, row) =>
    columns.map((points, column) => {
      const level = Math.round(points.at(-1)!.chances[seat - 1]! * height * 8);
      const block = blockOf(level, height - 1 - row);
      const { fg } = column === now ? theme.accent : theme.player(player.colour);
      return paint(block, { ...theme.raised, fg });
    }),
  );

  const axis = Array<string>(width).fill(paint('─', theme.rule));
  const mark = (moves: number, sign: string): void => {
    const column = columnOf(moves);
    if (column !== undefined) axis[column] = sign;
  };
  for (const { isMistake, index, player: mover } of report.moves) {
    if (isMistake) mark(index + 1, paint('?', theme.player(mover.colour)));
  }
  if (report.turningPoint) mark(report.turningPoint.index + 1, paint('◆', theme.strong));
  mark(at, paint(report.turningPoint?.index === at - 1 ? '◆' : '▲', theme.key));
  return [...rows, axis].map((cells) => cells.join(''));
}
