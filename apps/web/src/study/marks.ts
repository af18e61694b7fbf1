import type { MoveMark } from '@inarow/engine';
import type { Tone } from '@inarow/session/coach';

export const MARK_TONES: Readonly<Record<MoveMark, Tone>> = {
  '!!': 'best',
  '!': 'best',
  '!?': 'good',
  '?!': 'poor',
  '?': 'poor',
  '??': 'bad',
};
