import { InarowError, seededRandom, type Position, type Random } from '@inarow/engine';
import { drawSeed } from '@inarow/engine/internal';

export function requirePosition(position: Position | undefined): void {
  if (typeof position?.copyState === 'function') return;
  throw new InarowError('bad-argument', 'position must be a Position, such as newGame() gives');
}

export function requireTime(time: number | undefined): void {
  if (time === undefined || (typeof time === 'number' && time >= 0)) return;
  const given = typeof time === 'number' ? time : `a ${typeof time}`;
  throw new InarowError('bad-argument', `time must be 0 or more milliseconds, not ${given}`);
}

export const randomFrom = (seed: number | undefined): Random => seededRandom(seed ?? drawSeed());
