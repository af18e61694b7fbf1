import { unwrap } from '@inarow/engine/internal';
import { expect, test } from 'vitest';
import {
  readTimeControl,
  readTimeControlTag,
  timeControlTag,
  writeTimeControl,
} from './time-control.js';

test.each([
  ['3+2', 180_000, 2000, '3+2', '180+2'],
  ['0.5+0', 30_000, 0, '0.5+0', '30+0'],
  ['10s+0.1s', 10_000, 100, '10s+0.1', '10+0.1'],
  [' 1H + 1m ', 3_600_000, 60_000, '60+60', '3600+60'],
  ['5', 300_000, 0, '5+0', '300+0'],
  ['2d', 172_800_000, 0, '2d', '1/172800'],
])('the clock %j is read, and written back in both forms', (text, base, increment, short, tag) => {
  const control = unwrap(readTimeControl(text));
  expect(control).toEqual({ base, increment, isPerTurn: text.endsWith('d') });
  expect([writeTimeControl(control), timeControlTag(control)]).toEqual([short, tag]);
  expect([unwrap(readTimeControl(short)), readTimeControlTag(tag)]).toEqual([control, control]);
});

test.each([
  ['', /not a clock/],
  ['3+', /not a clock/],
  ['-3+2', /not a clock/],
  ['1e3', /not a clock/],
  ['2d+1', /not a clock/],
  ['0+2', /at least 0.1 seconds/],
  ['25h+0', /24 hours/],
  ['1+2h', /one hour/],
  ['31d', /30 days/],
])('the clock %j is refused with the reason', (text, reason) => {
  expect(readTimeControl(text).error.message).toMatch(reason);
});

test.each(['-', '?', '40/9000', '*180', '0+0', '1.2.3', '1/60+5', '99999999'])(
  'the tag %j is not taken for a clock that can be run',
  (tag) => expect(readTimeControlTag(tag)).toBeNull(),
);
