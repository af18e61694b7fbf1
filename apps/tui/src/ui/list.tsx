import { clamp } from '@inarow/session';
import { useState, type ReactNode } from 'react';
import type { Size } from '../draw/canvas.js';
import { paint } from '../draw/style.js';
import { cut, pad } from '../draw/text.js';
import type { Theme } from '../draw/theme.js';
import { useInput } from './terminal.js';
import { Lines } from './lines.js';
import { Pointable, type Pointer } from './pointable.js';
import type { Repeat } from './presses.js';

/** How far each key moves through a list or a text, in a window of that height. */
export const stepsOf = (height: number): Readonly<Record<string, number>> => ({
  ...{ up: -1, down: 1, wheelup: -1, wheeldown: 1 },
  ...{ pageup: 1 - height, pagedown: height - 1, home: -Infinity, end: Infinity },
});

interface Props extends Size {
  readonly count: number;
  /** One painted line. It is asked only for the rows in view. */
  readonly row: (index: number, selected: boolean) => string;
  /** False for headings and gaps. */
  readonly selectable?: (index: number) => boolean;
  readonly selected: number;
  readonly onSelect: (index: number) => void;
  readonly onClick: (index: number, pointer: Pointer) => void;
  /** False where a passing mouse must not take the selection away, as in a form. */
  readonly hover?: boolean;
  /** False for a list that leaves the keys to another beside it. */
  readonly hearsKeys?: boolean;
  /** How the selected row answers a double click. */
  readonly repeats?: Repeat;
}

/** Rows to choose from with the arrows, the wheel or the mouse. It scrolls to the selected one. */
export function List(props: Props): ReactNode {
  const { count, row, selectable = () => true, selected, onSelect, onClick, width, height } = props;
  const [scrolled, setScrolled] = useState(0);
  // The heading over the first row cannot be selected, and so comes into view with that row.
  const lead = selected === 1 && !selectable(0) ? 0 : selected;
  const top = clamp(clamp(scrolled, selected - height + 1, lead), 0, Math.max(0, count - height));
  if (top !== scrolled) setScrolled(top);

  useInput((event) => {
    const steps = event.type === 'key' ? stepsOf(height)[event.name] : undefined;
    if (!steps || event.type !== 'key' || props.hearsKeys === false) return;
    const choices = Array.from({ length: count }, (_, index) => index).filter(selectable);
    const wanted = choices.indexOf(selected) + steps;
    // Only the arrows go round, so that the last item is one key from the first.
    const wraps = event.name === 'up' || event.name === 'down';
    const next = choices.at(wraps ? wanted % choices.length : clamp(wanted, 0, choices.length - 1));
    if (next !== undefined) onSelect(next);
  });

  const shown = Array.from({ length: Math.min(height, count) }, (_, line) => top + line);
  return (
    <Pointable
      repeats={props.repeats}
      onPoint={(pointer) => {
        const index = top + pointer.y;
        if (!selectable(index) || (pointer.repeat && index !== selected)) return;
        if (pointer.click || props.hover !== false) onSelect(index);
        if (pointer.click) onClick(index, pointer);
      }}
    >
      <Lines>{shown.map((index) => pad(row(index, index === selected), width))}</Lines>
    </Pointable>
  );
}

/** A row of a menu: its label in a column, and a quieter detail beside it. */
export function menuRow(
  theme: Theme,
  selected: boolean,
  [label, detail = '']: readonly [string, (string | undefined)?],
  [labelWidth, width]: readonly [number, number],
): string {
  const head = pad(cut(`${selected ? ' ▸' : '  '} ${label}`, width), detail ? labelWidth + 3 : 0);
  const rest = cut(head + detail, width - 1).slice(head.length);
  return selected
    ? paint(pad(head + rest, width), theme.selected)
    : head + paint(rest, theme.muted);
}
