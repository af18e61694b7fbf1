// As in PGN, a record gives the time left after a move in a comment: `{[%clk 0:02:58.4]}`.
import type { Comment } from '@inarow/engine';
import { printable } from '@inarow/engine/internal';
import type { Clock } from '../match/clock.js';
import { HOUR, MINUTE, SECOND, type TimeControl } from '../match/time-control.js';

const TIME_LEFT = /\[%clk (\d{1,4}):([0-5]?\d):([0-5]?\d(?:\.\d{1,3})?)\] ?/;
/** A record whose time control cannot be run keeps its times among its comments, in any spelling. */
const ANY_TIME = /\[%clk [\d:.]{1,20}\] ?/g;
const TENTH = 100;

function timeText(time: number): string {
  // Rounded up, so that a seat which had some time left still has some after a reload.
  const rounded = Math.ceil(time / TENTH) * TENTH;
  const minutes = String(Math.floor(rounded / MINUTE) % 60).padStart(2, '0');
  const seconds = ((rounded % MINUTE) / SECOND).toFixed(1).padStart(4, '0');
  return `${Math.floor(rounded / HOUR)}:${minutes}:${seconds}`;
}

/** The comments of a round, with the time left after each move in front of the others. */
export function withClockComments(
  comments: readonly Comment[],
  clock: Clock | null,
): readonly Comment[] {
  if (!clock) return comments;
  const times = clock.times.flatMap((time, at) =>
    time === null ? [] : [{ after: at + 1, text: `[%clk ${timeText(time)}]` }],
  );
  return [...times, ...comments].sort((a, b) => a.after - b.after);
}

/** What was written after that many moves, as paragraphs of plain text with no clock's times. */
export const commentsAfter = (comments: readonly Comment[], moves: number): string[] =>
  comments
    .filter(({ after }) => after === moves)
    .map(({ text }) => text.replace(ANY_TIME, '').split('\n').map(printable).join('\n').trim())
    .filter((text) => text !== '');

/** Takes the times out of a record's comments, and gives them as a stopped clock. */
export function readClockComments(
  all: readonly Comment[],
  control: TimeControl,
  spent: number,
): { clock: Clock; comments: Comment[] } {
  const found = new Map<number, number>();
  const comments = all.flatMap(({ after, text }) => {
    const [, hours, minutes, seconds] = TIME_LEFT.exec(text) ?? [];
    if (hours === undefined || after === 0 || found.has(after)) return [{ after, text }];
    const time = Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds) * SECOND;
    found.set(after, Math.round(time));
    const rest = text.replace(TIME_LEFT, '').trim();
    return rest ? [{ after, text: rest }] : [];
  });
  const length = Math.max(0, ...found.keys());
  const times = Array.from({ length }, (_, at) => found.get(at + 1) ?? null);
  return { clock: { control, times, spent, since: null }, comments };
}
