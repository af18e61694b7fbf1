import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '../draw/canvas.js';
import { paint, type Style } from '../draw/style.js';
import { wrap } from '../draw/text.js';
import type { Pointer } from './pointable.js';
import { Pointable } from './pointable.js';
import type { Repeat } from './presses.js';
import { Scroller } from './scroller.js';

/** A panel in a {@link Column}. */
export interface Card {
  readonly title: string;
  /** Painted, and no wider than the inside of the panel. */
  readonly lines: readonly string[];
  readonly border?: Style | undefined;
  /** How it answers a double click. */
  readonly repeats?: Repeat;
  /** The pointer is counted from the panel's corner. */
  readonly onPoint?: (pointer: Pointer) => void;
}

interface Props extends Size {
  readonly cards: readonly (Card | false | null | undefined | '')[];
  /** The card for the room that is left, given the inside of its panel. */
  readonly last: (inside: Size) => Card;
}

export const SMALLEST_PANEL = 3;
/** The arrows belong to the board beside it. */
const SCROLL_KEYS = ['pageup', 'pagedown', 'wheelup', 'wheeldown'];
/** In a narrower column, text cannot spare a margin. */
const ROOMY = 24;

/** The lines of a card in a column of that width. `fit` is given the room between the margins. */
export function inCard(width: number, fit: (room: number) => readonly string[]): string[] {
  const margin = width < ROOMY ? '' : ' ';
  return fit(width - 2 - 2 * margin.length).map((line) => margin + line);
}

/** Text as the lines of such a card. */
export const cardText = (text: string, width: number, style?: Style): string[] =>
  inCard(width, (room) => (text === '' ? [] : wrap(text, room).map((line) => paint(line, style))));

/** Panels from the top down. Each is as tall as its lines, and scrolls if it cannot be. */
export function Column({ cards, last, width, height }: Props): ReactNode {
  const placed: (Card & { height: number })[] = [];
  let room = height;
  for (const card of cards) {
    if (!card || room < SMALLEST_PANEL) continue;
    placed.push({ ...card, height: Math.min(room, card.lines.length + 2) });
    room -= placed.at(-1)!.height;
  }
  if (room < SMALLEST_PANEL) placed.at(-1)!.height += room;
  else placed.push({ ...last({ width: width - 2, height: room - 2 }), height: room });

  return (
    <Box flexDirection="column">
      {placed.map(({ onPoint, repeats, ...card }) => (
        <Pointable key={card.title} repeats={repeats} onPoint={(pointer) => onPoint?.(pointer)}>
          {/* A new text starts at its top. */}
          <Scroller key={card.lines[0]} {...card} width={width} keys={SCROLL_KEYS} />
        </Pointable>
      ))}
    </Box>
  );
}
