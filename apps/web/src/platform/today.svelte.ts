import { untilNextDay } from '@inarow/session/coach';
import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';

const subscribe = createSubscriber((update) => {
  let timer: ReturnType<typeof setTimeout>;
  const wait = (): void => {
    timer = setTimeout(() => (update(), wait()), untilNextDay(Date.now()));
  };
  wait();
  // Timers stand still while a device sleeps.
  const off = on(document, 'visibilitychange', update);
  return () => (clearTimeout(timer), off());
});

/** The time now. Whatever reads it is worked out again when the daily puzzle changes. */
export function timeToday(): number {
  subscribe();
  return Date.now();
}
