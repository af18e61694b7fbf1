import { legendOf, type Mark } from '@inarow/session/coach';
import { paint } from '../../draw/style.js';
import { flow, spaces, widthOf, wrap } from '../../draw/text.js';
import type { Theme } from '../../draw/theme.js';
import { inCard } from '../../ui/column.js';

/** Of a longer list of squares, a legend names only the first. */
const MOST_NAMED = 4;

/** Where a sign has two meanings, the squares tell them apart. */
function meaningOf({ sign, text }: Mark, marks: readonly Mark[]): string {
  const signed = marks.filter((mark) => mark.sign === sign);
  const moves = signed.filter((mark) => mark.text === text).map(({ move }) => move);
  if (moves.length === signed.length) return text;
  return `${moves.slice(0, MOST_NAMED).join(' ')}${moves.length > MOST_NAMED ? '…' : ''}: ${text}`;
}

/** What each sign on the board means. `say` puts squares in the notation of the screen. */
export function legendLines(
  marks: readonly Mark[],
  width: number,
  theme: Theme,
  say = (text: string): string => text,
): string[] {
  const entries = legendOf(marks).flatMap((mark) => {
    const { sign, tone } = mark;
    const lines = wrap(say(meaningOf(mark, marks)), width - widthOf(sign) - 1).map(
      (line, at) =>
        `${at === 0 ? paint(sign, theme.tone[tone]) : spaces(widthOf(sign))} ${paint(line, theme.muted)}`,
    );
    // Nothing may share a line with an entry that takes several.
    return lines.map((line) => line + spaces(lines.length > 1 ? width - widthOf(line) : 0));
  });
  return flow(entries, width);
}

/** The same, for a card in a column of that width. */
export const legendInCard = (
  marks: readonly Mark[],
  width: number,
  theme: Theme,
  say?: (text: string) => string,
): string[] => inCard(width, (room) => legendLines(marks, room, theme, say));
