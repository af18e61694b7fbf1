import { clamp } from '@inarow/session';
import { useState, type ReactNode } from 'react';
import type { Drawing } from '../boards/board.js';
import { contains, type Rect, type Size } from '../draw/canvas.js';
import type { Style } from '../draw/style.js';
import { Lines } from './lines.js';
import { Panel } from './panel.js';
import { Pointable, type Pointer } from './pointable.js';

interface Props extends Size {
  readonly title: string;
  readonly drawing: Drawing;
  /** The move to keep in view when the board is larger than the panel. */
  readonly focus?: string | null;
  /** Is given the width that there is for it. */
  readonly caption?: (width: number) => string | null | undefined;
  /** Painted lines under the board, for which the caller has found room. */
  readonly foot?: readonly string[];
  readonly border?: Style | undefined;
  readonly onPoint?: (move: string, pointer: Pointer) => void;
}

/** The least scrolling along one axis that shows a span, with a little of what lies round it. */
function scrolledTo(offset: number, [from, length]: number[], view: number, whole: number): number {
  const margin = clamp(Math.floor((view - length!) / 2), 0, 2);
  const showing = clamp(offset, from! + length! + margin - view, from! - margin);
  return clamp(showing, 0, whole - view);
}

function edgesHidden(view: Rect, whole: Size): string {
  const hidden = {
    '←': view.x > 0,
    '↑': view.y > 0,
    '↓': view.y + view.height < whole.height,
    '→': view.x + view.width < whole.width,
  };
  return Object.entries(hidden)
    .map(([arrow, isHidden]) => (isHidden ? arrow : ''))
    .join('');
}

/** A board in a panel. One that is too large scrolls with the cursor, and says so. */
export function BoardPanel(props: Props): ReactNode {
  const { drawing, focus, caption, foot = [], onPoint, ...panel } = props;
  const { canvas, spots, axes = { width: 0, height: 0 } } = drawing;
  // The axes stay in view, and the rest of the drawing scrolls beside them.
  const whole = { width: canvas.width - axes.width, height: canvas.height - axes.height };
  const width = Math.min(whole.width, panel.width - 2 - axes.width);
  const height = Math.min(whole.height, panel.height - 2 - axes.height);
  const [offset, setOffset] = useState({ x: 0, y: 0 });
  const spot = spots.get(focus ?? '') ?? { x: offset.x + axes.width, y: offset.y, width, height };
  const x = scrolledTo(offset.x, [spot.x - axes.width, spot.width], width, whole.width);
  const y = scrolledTo(offset.y, [spot.y, spot.height], height, whole.height);
  if (x !== offset.x || y !== offset.y) setOffset({ x, y });

  const view = { x, y, width, height };
  const hidden = edgesHidden(view, whole);
  function rows(top: number, count: number): string[] {
    const numbers = canvas.lines({ x: 0, y: top, width: axes.width, height: count });
    const squares = canvas.lines({ x: axes.width + x, y: top, width, height: count });
    return squares.map((line, at) => numbers[at]! + line);
  }
  const point = (pointer: Pointer): void => {
    // A board that scrolled under a passing mouse would run away from it.
    if (hidden && !pointer.click) return;
    if (pointer.x < axes.width || pointer.y >= height) return;
    const [move] =
      [...spots].find(([, rect]) => contains(rect, x + pointer.x, y + pointer.y)) ?? [];
    if (move) onPoint?.(move, pointer);
  };
  const more = hidden && `more ${hidden}`;
  const room = panel.width - 6 - (more ? more.length + 3 : 0);
  const footnote = [more, caption?.(room)].filter(Boolean).join(' · ');
  return (
    <Panel {...panel} footnote={footnote} centred>
      <Pointable onPoint={point}>
        <Lines>{[...rows(y, height), ...rows(whole.height, axes.height)]}</Lines>
      </Pointable>
      {foot.length > 0 && <Lines>{foot}</Lines>}
    </Panel>
  );
}
