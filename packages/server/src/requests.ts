// The shapes of what clients send, over HTTP and over a socket alike.
import { printable } from '@inarow/engine/internal';
import { denied, granted, REQUESTS, type Reply } from '@inarow/session/online';
import * as v from 'valibot';

const text = v.string('must be a string');
const whole = v.pipe(
  v.number('must be a number'),
  v.safeInteger('must be a whole number'),
  v.minValue(0, 'must not be negative'),
);

const TYPES = ['move', ...REQUESTS].join(', ');

export const NAMING = v.object({ name: text }, 'is missing');

export const INVITATION = v.object(
  {
    game: text,
    seats: v.nullish(v.array(text, 'must be a list')),
    clock: v.nullish(text),
    wins: v.nullish(whole),
    rated: v.nullish(v.literal(false, 'must be false, since this server keeps no ratings')),
  },
  'is missing',
);

export const ACTION = v.variant(
  'type',
  [
    v.object(
      { type: v.literal('move'), revision: whole, move: text, thought: v.optional(whole) },
      'is missing',
    ),
    v.object({ type: v.picklist(REQUESTS), revision: whole }, 'is missing'),
  ],
  `must be one of ${TYPES}`,
);

export const SIGNED = v.object({ token: text }, 'is missing');

export const VISIT = v.object({ id: text, token: v.nullish(text, null) }, 'is missing');

/** The input if it has the shape, or a refusal that names the field which does not. */
export function read<Output>(
  shape: v.GenericSchema<unknown, Output>,
  input: unknown,
): Reply<Output> {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    return denied('malformed', 'the request must be a JSON object');
  }
  const parsed = v.safeParse(shape, input, { abortEarly: true });
  if (parsed.success) return granted(parsed.output);
  const [issue] = parsed.issues;
  return denied('malformed', printable(`${v.getDotPath(issue)} ${issue.message}`));
}
