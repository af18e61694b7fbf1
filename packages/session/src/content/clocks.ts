// What both apps say about clocks.
import { DAY, HOUR, MINUTE, SECOND, writeTimeControl } from '../match/time-control.js';
import type { TimeControl } from '../match/time-control.js';
import { plural } from './grammar.js';

/** The clocks that a form offers. It also takes any other. */
export const USUAL_CLOCKS: readonly string[] = ['1+0', '3+2', '5+3', '10+5', '15+10'];

/** The clocks that only an invitation offers. */
export const SLOW_CLOCKS: readonly string[] = ['1d', '3d'];

/** Below this, a clock shows tenths of a second and is drawn as a warning. */
export const LOW_TIME = 10 * SECOND;

/** `3+2`, or `2 days a turn`. */
export const timeControlText = (control: TimeControl): string =>
  control.isPerTurn ? `${plural(control.base / DAY, 'day')} a turn` : writeTimeControl(control);

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** What a clock shows: `1d 23h`, `1:02:03`, `2:58` or `0:09.4`. It never shows more than is left. */
export function clockText(left: number): string {
  const whole = (unit: number): number => Math.floor(left / unit);
  if (left >= DAY) return `${whole(DAY)}d ${whole(HOUR) % 24}h`;
  const seconds = twoDigits(whole(SECOND) % 60);
  if (left >= HOUR) return `${whole(HOUR)}:${twoDigits(whole(MINUTE) % 60)}:${seconds}`;
  const tenths = left < LOW_TIME ? `.${whole(100) % 10}` : '';
  return `${whole(MINUTE)}:${seconds}${tenths}`;
}

/** The milliseconds until a running clock shows something else, so that it is drawn no more often. */
export function untilClockChanges(left: number): number {
  const step = left >= DAY ? HOUR : left >= LOW_TIME ? SECOND : 100;
  return (left % step) + 1;
}
