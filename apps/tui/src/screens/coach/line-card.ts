import { capitalised } from '@inarow/session';
import type { Line } from '@inarow/session/coach';
import { paint } from '../../draw/style.js';
import type { Theme } from '../../draw/theme.js';
import { cardText, type Card } from '../../ui/column.js';

/** A refutation or a solution, with the move that is on the board picked out. */
export function lineCard({ title, moves, shown }: Line, width: number, theme: Theme): Card {
  const text = moves.map((move, at) => (at === shown - 1 ? `[${move}]` : move)).join(' ');
  const lines = cardText(text, width).map((line) =>
    line.replace(/\[.*\]/, (move) => paint(move, theme.selected)),
  );
  return { title: capitalised(title.replace(/^The /, '')), lines };
}
