import { Box, type DOMElement } from 'ink';
import { useRef, type ReactNode } from 'react';
import { contains, type Rect } from '../draw/canvas.js';
import { usePressGuard, type Repeat } from './presses.js';
import { useInput } from './terminal.js';

/** The mouse over a {@link Pointable}, counted from its top left. */
export interface Pointer {
  readonly x: number;
  readonly y: number;
  readonly click: boolean;
  /** The second half of a double click. */
  readonly repeat: boolean;
}

function rectOf(element: DOMElement): Rect {
  const { width = 0, height = 0 } = element.yogaNode?.getComputedLayout() ?? {};
  let [x, y] = [0, 0];
  for (let node: DOMElement | undefined = element; node; node = node.parentNode) {
    x += node.yogaNode?.getComputedLeft() ?? 0;
    y += node.yogaNode?.getComputedTop() ?? 0;
  }
  return { x, y, width, height };
}

interface Props {
  readonly onPoint: (pointer: Pointer) => void;
  /** Is told whenever the mouse moves or clicks anywhere else. */
  readonly onAway?: (() => void) | undefined;
  /** How it answers a double click. By default it takes only the first half. */
  readonly repeats?: Repeat | undefined;
  readonly children: ReactNode;
}

/** A box that is told when the mouse moves over it or clicks in it. */
export function Pointable({ onPoint, onAway, repeats, children }: Props): ReactNode {
  const box = useRef<DOMElement>(null);
  const admits = usePressGuard();
  useInput((event) => {
    if ((event.type !== 'click' && event.type !== 'hover') || !box.current) return;
    const rect = rectOf(box.current);
    if (!contains(rect, event.x, event.y)) return onAway?.();
    const click = event.type === 'click';
    if (click && !admits(event, 'click', repeats)) return;
    onPoint({ x: event.x - rect.x, y: event.y - rect.y, click, repeat: event.repeat > 0 });
  });
  return (
    <Box ref={box} flexShrink={0}>
      {children}
    </Box>
  );
}
