import { untilNextDay } from '@inarow/session/coach';
import { useEffect, useState } from 'react';

/** Timers stand still while a machine sleeps, so the date is looked at this often at least. */
const LONGEST_WAIT_MS = 60_000;

/** A recent time, which is renewed when the daily puzzle changes. */
export function useTimeToday(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const wait = Math.min(untilNextDay(now), LONGEST_WAIT_MS);
    const timer = setTimeout(() => setNow(Date.now()), wait);
    return () => clearTimeout(timer);
  }, [now]);
  return now;
}
