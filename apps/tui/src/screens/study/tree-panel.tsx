import { clamp } from '@inarow/session';
import type { TreeMove, TreeRow } from '@inarow/session/coach';
import { useMemo, useState, type ReactNode } from 'react';
import { Canvas, type Size } from '../../draw/canvas.js';
import type { Style } from '../../draw/style.js';
import { widthOf, wrap } from '../../draw/text.js';
import type { Theme } from '../../draw/theme.js';
import { Lines } from '../../ui/lines.js';
import { stepsOf } from '../../ui/list.js';
import { Panel } from '../../ui/panel.js';
import { Pointable, type Pointer } from '../../ui/pointable.js';
import { useInput, useTerminal } from '../../ui/terminal.js';
import { layOutTree, type TreeLine, type TreeWord } from './tree-layout.js';

interface Props extends Size {
  readonly rows: readonly TreeRow[];
  readonly border: Style | undefined;
  /** The keys that scroll it. */
  readonly keys: readonly string[];
  readonly onPick: (move: TreeMove) => void;
}

const EMPTY = 'No moves yet. Play one on the board, or type it.';

function styleOf({ kind, move: { mark } }: TreeWord, depth: number, theme: Theme): Style {
  if (kind === 'aside') return theme.muted;
  const weight = depth === 0 ? theme.strong : {};
  return mark ? { ...theme.tone[mark.startsWith('!') ? 'good' : 'bad'], ...weight } : weight;
}

function drawTree(lines: readonly TreeLine[], size: Size, theme: Theme): string[] {
  const canvas = new Canvas(size);
  lines.forEach(({ depth, guide, words }, y) => {
    canvas.write(0, y, guide, theme.rule);
    for (const word of words) {
      const { x, text, kind, move } = word;
      if (kind === 'move' && move.isCurrent) canvas.write(x - 1, y, `[${text}]`, theme.selected);
      else canvas.write(x, y, text, styleOf(word, depth, theme));
    }
  });
  if (lines.length === 0) {
    wrap(EMPTY, size.width - 2).forEach((line, y) => canvas.write(1, y, line, theme.muted));
  }
  return canvas.lines();
}

/** The tree of moves. It keeps the current move in view until the user scrolls it. */
export function TreePanel({ rows, border, keys, onPick, ...size }: Props): ReactNode {
  const { theme } = useTerminal();
  const [width, height] = [size.width - 2, size.height - 2];
  const lines = useMemo(() => layOutTree(rows, width), [rows, width]);
  const [scroll, setScroll] = useState<{ top: number; heldOn?: Props['rows'] }>({ top: 0 });
  const current = lines.findIndex(({ words }) => words.some(({ move }) => move.isCurrent));
  const margin = Math.min(2, (height - 1) >> 1);
  const following = clamp(scroll.top, current + margin + 1 - height, current - margin);
  const last = Math.max(0, lines.length - height);
  const top = clamp(scroll.heldOn === rows ? scroll.top : following, 0, last);
  if (top !== scroll.top) setScroll({ ...scroll, top });

  useInput((event) => {
    if (event.type !== 'key' || !keys.includes(event.name)) return;
    setScroll({ top: clamp(top + stepsOf(height)[event.name]!, 0, last), heldOn: rows });
  });
  function point({ x, y, click }: Pointer): void {
    const word = lines[top + y]?.words.find(
      (each) => x >= each.x - 1 && x < each.x + widthOf(each.text),
    );
    if (click && word) onPick(word.move);
  }
  const arrows = `${top > 0 ? '↑' : ''}${top < last ? '↓' : ''}`;
  return (
    <Panel title="Moves" footnote={arrows && `more ${arrows}`} border={border} {...size}>
      {/* Two moves may stand so close that a click on each in turn looks like a double click. */}
      <Pointable onPoint={point} repeats="held">
        <Lines>{drawTree(lines.slice(top, top + height), { width, height }, theme)}</Lines>
      </Pointable>
    </Panel>
  );
}
