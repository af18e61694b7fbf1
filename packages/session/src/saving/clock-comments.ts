// As in PGN, a record gives the time left after a move in a comment: `{[%clk 0:02:58.4]}`.
import type { Comment } from '@inarow/engine';
import { clockText, printable } from '@inarow/engine/internal';
import type { Clock } from '../match/clock.js';
import { HOUR, MINUTE, SECOND, type TimeControl } from '../match/time-control.js';

const TIME_LEFT = /\[%clk (\d{1,4}):([0-5]?\d):([0-5]?\d(?:\.\d{1,3})?)\] ?/;
/** Times stay among the comments if their control cannot be run, and so do an arena's notes. */
const ANY_NOTE = /\[%(?:clk|emt|eval) [\d:.,#+-]{1,24}\] ?/g;

/** The comments of a round, with the time left after each move in front of the others. */
export function withClockComments(
  comments: readonly Comment[],
  clock: Clock | null,
): readonly Comment[] {
  if (!clock) return comments;
  // Rounded up, so that a seat which had some time left still has some after a reload.
  const times = clock.times.flatMap((time, at) =>
    time === null ? [] : [{ after: at + 1, text: `[%clk ${clockText(time, 1)}]` }],
  );
  return [...times, ...comments].sort((a, b) => a.after - b.after);
}

/** What was written after that many moves, as paragraphs of plain text with no times or scores. */
export const commentsAfter = (comments: readonly Comment[], moves: number): string[] =>
  comments
    .filter(({ after }) => after === moves)
    .map(({ text }) => text.replace(ANY_NOTE, '').split('\n').map(printable).join('\n').trim())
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
