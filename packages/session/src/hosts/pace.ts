/** How fast bots play when they are watched. */
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

export type Speed = (typeof SPEEDS)[number];

const MOVE_MS: Record<Speed, number> = { slow: 1500, normal: 600, fast: 150, instant: 0 };
/** Long enough for a person to see their own move land before the reply does. */
const REPLY_MS = 250;
const MOVES_BETWEEN_ROUNDS = 4;

/** The least time that a bot's move takes, thinking included. */
export const moveDelay = (speed: Speed, watching: boolean): number =>
  watching ? MOVE_MS[speed] : Math.min(MOVE_MS[speed], REPLY_MS);

/** How long a watched round's end stays on show. */
export const roundDelay = (speed: Speed): number => MOVE_MS[speed] * MOVES_BETWEEN_ROUNDS;

/** Resolves after `ms`, or as soon as the signal aborts. */
export function wait(ms: number, signal: AbortSignal): Promise<void> {
  if (ms <= 0 || signal.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = setTimeout(end, ms);
    signal.addEventListener('abort', end);
    function end(): void {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    }
  });
}
