import { clamp } from '@inarow/session';
import { useState, type ReactNode } from 'react';
import type { Size } from '../draw/canvas.js';
import type { Style } from '../draw/style.js';
import { useInput } from './terminal.js';
import { Lines } from './lines.js';
import { stepsOf } from './list.js';
import { Panel } from './panel.js';

interface Props extends Size {
  readonly title: string;
  /** Painted, and no wider than the inside of the panel. */
  readonly lines: readonly string[];
  readonly border?: Style | undefined;
  /** The keys that scroll it, if not all that could. */
  readonly keys?: readonly string[];
}

/** A panel of text that scrolls, and says how far it has. */
export function Scroller({ title, lines, border, keys, width, height }: Props): ReactNode {
  const rows = height - 2;
  const last = Math.max(0, lines.length - rows);
  const [wanted, setWanted] = useState(0);
  const top = Math.min(wanted, last);
  useInput((event) => {
    if (event.type !== 'key' || keys?.includes(event.name) === false) return;
    const steps = stepsOf(rows)[event.name];
    if (steps) setWanted(clamp(top + steps, 0, last));
  });
  const arrows = `${top > 0 ? '↑' : ''}${top < last ? '↓' : ''}`;
  const footnote = arrows && `${arrows} ${top + 1}-${top + rows} of ${lines.length}`;
  return (
    <Panel title={title} footnote={footnote} border={border} width={width} height={height}>
      <Lines>{lines.slice(top, top + rows)}</Lines>
    </Panel>
  );
}
