import { playLine } from '@inarow/ai/internal/coach';
import type { Position } from '@inarow/engine';
import { clamp } from '../range.js';

/** Moves to step through on the board. */
export interface Line {
  readonly title: string;
  readonly start: Position;
  readonly moves: readonly string[];
  /** How many of the moves are on the board. */
  readonly shown: number;
}

export const stepped = (line: Line, steps: number): Line => ({
  ...line,
  shown: clamp(line.shown + steps, 0, line.moves.length),
});

export const positionIn = ({ start, moves, shown }: Line): Position =>
  playLine(start, moves.slice(0, shown));
