import {
  isComputer,
  playerLabel,
  presenceText,
  type Contestant,
  type OnlineState,
  type Score,
} from '@inarow/session';
import { paint } from '../../draw/style.js';
import { cut, pad, spread, widthOf } from '../../draw/text.js';
import type { Theme } from '../../draw/theme.js';

const MOST_PIPS = 5;

interface Standing {
  readonly players: readonly Contestant[];
  readonly score: Score;
  /** The wins that take the match. */
  readonly target: number | null;
  readonly toMove: Contestant | null;
  readonly online?: OnlineState | null;
}

/** A line for each player, and one for the draws. Extras go as the width allows. */
export function scoreLines(standing: Standing, width: number, theme: Theme): string[] {
  const { players, score, target, toMove, online } = standing;
  const markerWidth = Math.max(...players.map(({ marker }) => widthOf(marker)));
  const hasPips = target !== null && target <= MOST_PIPS && width >= 28;
  const gap = width >= 22 ? ' ' : '';
  const lines = players.map((player) => {
    const { index, name, marker, colour } = player;
    const wins = score.wins[index]!;
    const style = theme.player(colour);
    const left = Math.max(0, (target ?? 0) - wins);
    const pips = hasPips
      ? `${paint('●'.repeat(target - left), style)}${paint('○'.repeat(left), theme.rule)} `
      : '';
    const points = `${pips}${paint(String(wins), theme.strong)} `;
    const room = width - widthOf(points) - markerWidth - 3 - gap.length;
    const presence = online?.connection === 'connected' && presenceText(player, online);
    const label = presence || (isComputer(player) && playerLabel(player));
    const level = label ? ` ${label.toLowerCase()}` : '';
    const shown = cut(name, room);
    const spare = room - widthOf(shown);
    const aside = spare >= Math.min(level.length, 7) ? cut(level, spare) : '';
    const who = paint(`${pad(marker, markerWidth)} ${shown}`, style) + paint(aside, theme.muted);
    return spread(
      `${index === toMove?.index ? paint('▸', theme.key) : ' '}${gap}${who}`,
      points,
      width,
    );
  });
  const draws = spread(
    `${' '.repeat(markerWidth + 2 + gap.length)}Draws`,
    `${score.draws} `,
    width,
  );
  return [...lines, paint(draws, theme.muted)];
}
