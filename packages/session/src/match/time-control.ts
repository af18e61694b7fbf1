import type { Result } from '@inarow/engine';
import { accepted, quote, refused } from '@inarow/engine/internal';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** How much time each seat gets, in milliseconds. */
export interface TimeControl {
  readonly base: number;
  /** Added at the end of each turn. */
  readonly increment: number;
  /** Whether each turn starts with `base` again, as in a game that is played over days. */
  readonly isPerTurn: boolean;
}

const UNITS: Readonly<Record<string, number>> = { ms: 1, s: SECOND, m: MINUTE, h: HOUR };
const AMOUNT = String.raw`(\d+\.?\d*|\.\d+)\s*(ms|s|m|h)?`;
const WITH_INCREMENT = new RegExp(String.raw`^${AMOUNT}(?:\s*\+\s*${AMOUNT})?$`);
const IN_DAYS = /^(\d+\.?\d*|\.\d+)\s*d$/;
const LONGEST_TEXT = 40;
const LEAST_BASE = 100;
const MOST_DAYS = 30;

function whyOutOfRange({ base, increment, isPerTurn }: TimeControl): string | null {
  if (base < LEAST_BASE) return 'a clock must start with at least 0.1 seconds';
  if (isPerTurn) return base > MOST_DAYS * DAY ? `a turn may take ${MOST_DAYS} days at most` : null;
  if (base > DAY) return 'a clock may start with 24 hours at most';
  return increment > HOUR ? 'an increment may be one hour at most' : null;
}

const milliseconds = (amount: string, unit: number): number => Math.round(Number(amount) * unit);

/** Reads `3+2` (minutes, and seconds for each turn), `10s+0.1s`, or `2d` (days for each turn). */
export function readTimeControl(given: string): Result<TimeControl> {
  const text = given.length > LONGEST_TEXT ? '' : given.trim().toLowerCase();
  const [, days] = IN_DAYS.exec(text) ?? [];
  const [, base, baseUnit = 'm', increment = '0', unit = 's'] = WITH_INCREMENT.exec(text) ?? [];
  if (days === undefined && base === undefined) {
    const forms = '3+2 for three minutes and two seconds a turn, or 10s+0.1s';
    return refused('bad-argument', `${quote(given)} is not a clock; write ${forms}`);
  }
  const control = {
    base: days === undefined ? milliseconds(base!, UNITS[baseUnit]!) : milliseconds(days, DAY),
    increment: milliseconds(increment, UNITS[unit]!),
    isPerTurn: days !== undefined,
  };
  const why = whyOutOfRange(control);
  return why ? refused('bad-argument', why) : accepted(control);
}

/** The shortest form that {@link readTimeControl} reads, such as `3+2`. */
export function writeTimeControl({ base, increment, isPerTurn }: TimeControl): string {
  if (isPerTurn) return `${Number((base / DAY).toFixed(10))}d`;
  const start = base % (MINUTE / 2) === 0 ? base / MINUTE : `${base / SECOND}s`;
  return `${start}+${increment / SECOND}`;
}

/** PGN's form, in seconds: `180+2`, or `1/172800` for two days a turn. */
export const timeControlTag = ({ base, increment, isPerTurn }: TimeControl): string =>
  isPerTurn ? `1/${base / SECOND}` : `${base / SECOND}+${increment / SECOND}`;

/** Null for any other form of PGN's, and for a time that is out of range. */
export function readTimeControlTag(tag: string): TimeControl | null {
  const [, perTurn, base, increment = '0'] = /^(1\/)?([\d.]+)(?:\+([\d.]+))?$/.exec(tag) ?? [];
  const control = {
    base: milliseconds(base ?? '', SECOND),
    increment: milliseconds(increment, SECOND),
    isPerTurn: perTurn !== undefined,
  };
  const isWellFormed = control.base > 0 && control.increment >= 0;
  const isMixed = control.isPerTurn && control.increment > 0;
  return isWellFormed && !isMixed && !whyOutOfRange(control) ? control : null;
}
