import type { Position } from '@inarow/engine';
import { quote } from '@inarow/engine/internal';
import { shareOfClock } from '../clock.js';
import type { Limits } from './served-player.js';

const KEYS = ['movetime', 'depth', 'nodes', 'movestogo', 'p1time', 'p2time', 'p1inc', 'p2inc'];
/** Runners that were written for chess name the clocks as UCI does. */
const UCI_KEYS = new Map(
  Object.entries({ wtime: 'p1time', btime: 'p2time', winc: 'p1inc', binc: 'p2inc' }),
);
const MOST_DEPTH = 1000;
const MOST_NODES = 1_000_000_000;

/**
 * The limits in the words after `go`. Whoever sent them waits for a move, so words that make no sense
 * are passed over, and the first of them is the `problem`.
 */
export function readLimits(
  words: readonly string[],
  { turn }: Position,
): { limits: Limits; problem?: string | undefined } {
  if (words.includes('infinite')) return { limits: { time: Infinity } };
  const given = new Map<string, number>();
  let problem: string | undefined;
  for (let index = 0; index < words.length; index++) {
    const [word, value = ''] = [words[index]!.toLowerCase(), words[index + 1]];
    const key = UCI_KEYS.get(word) ?? word;
    if (!KEYS.includes(key)) problem ??= `go has no limit ${quote(word)}`;
    else if (!/^-?\d{1,15}$/.test(value)) problem ??= `${word} needs a number, not ${quote(value)}`;
    else given.set(key, Math.max(0, Number(words[++index])));
  }

  const count = (key: string, most: number): number | undefined =>
    given.has(key) ? Math.min(Math.max(1, given.get(key)!), most) : undefined;
  const left = given.get(`p${turn}time`);
  const share =
    left === undefined
      ? undefined
      : shareOfClock(left, given.get(`p${turn}inc`), given.get('movestogo') || undefined);
  const times = [given.get('movetime'), share].filter((time) => time !== undefined);
  const time = times.length > 0 ? Math.min(...times) : undefined;
  const limits = { time, depth: count('depth', MOST_DEPTH), nodes: count('nodes', MOST_NODES) };
  return { limits, problem };
}
