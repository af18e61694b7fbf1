/** The score and the times of a move, as the commands that PGN puts in the comment after it. */
import type { Position } from '@inarow/engine';
import { clockText } from '@inarow/engine/internal';
import type { SearchInfo } from '../search-info.js';

const TIME_TAKEN = /\[%emt (\d+):(\d\d):(\d\d(?:\.\d+)?)\]/;

/** In hundreds of points. As in PGN it is from seat 1's side, or with more seats from the mover's. */
export function scoreNote({ score, depth }: SearchInfo, { turn, game }: Position): string[] {
  if (!score) return [];
  const side = game.seats === 2 && turn === 2 ? -1 : 1;
  const value = 'cp' in score ? ((side * score.cp) / 100).toFixed(2) : `#${side * score.mate}`;
  return [`[%eval ${value}${depth ? `,${depth}` : ''}]`];
}

export const timeTakenNote = (time: number): string => `[%emt ${clockText(Math.round(time), 3)}]`;

export const timeLeftNote = (time: number): string => `[%clk ${clockText(time, 1)}]`;

/** The milliseconds that a comment says its move took. */
export function timeTakenIn(comment: string): number | undefined {
  const [, hours, minutes, seconds] = TIME_TAKEN.exec(comment) ?? [];
  if (hours === undefined) return undefined;
  return Math.round(1000 * (3600 * Number(hours) + 60 * Number(minutes) + Number(seconds)));
}
