// The shapes of what clients send, over HTTP and over a socket alike.
import { printable } from '@inarow/engine/internal';
import { denied, granted, REQUESTS, type Reply } from '@inarow/session/online';
import * as v from 'valibot';

export const TEXT = v.string('must be a string');
const whole = v.pipe(
  v.number('must be a number'),
  v.safeInteger('must be a whole number'),
  v.minValue(0, 'must not be negative'),
);

const TYPES = ['move', ...REQUESTS].join(', ');

export const FLAG = v.boolean('must be true or false');

/** A number in a path is text. */
export const NUMBER = v.union(
  [whole, v.pipe(v.string(), v.regex(/^\d{1,9}$/), v.transform(Number))],
  'must be a whole number',
);

export const CURSOR = v.pipe(TEXT, v.regex(/^\w{1,64}$/, 'must be the `next` of a page'));

/** A field that may be left out, or be null. */
export const optional = <Value>(
  shape: v.GenericSchema<unknown, Value>,
): v.OptionalSchema<v.GenericSchema<unknown, Value | undefined>, undefined> =>
  v.optional(
    v.pipe(
      v.nullable(shape),
      v.transform((value) => value ?? undefined),
    ),
  );

export const fields = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries, 'is missing'> => v.object(entries, 'is missing');

const TEXTS = v.array(TEXT, 'must be a list');
const WISH = { game: TEXT, clock: optional(TEXT), rated: optional(FLAG) };

export const NEWCOMER = fields({ name: TEXT, code: optional(TEXT), isBot: optional(FLAG) });

export const INVITATION = fields({
  ...WISH,
  board: optional(TEXT),
  turn: optional(whole),
  moves: optional(v.union([TEXT, TEXTS], 'must be a string or a list of strings')),
  seats: optional(TEXTS),
  wins: optional(whole),
  against: optional(TEXT),
});

export const SEEK = fields({
  ...WISH,
  against: optional(v.pipe(TEXT, v.regex(/^\w{1,64}$/, "must be a player's id"))),
});

export const KEYED = fields({
  key: v.pipe(TEXT, v.regex(/^\w{1,64}$/, 'must be letters and digits')),
});

export const TOURNAMENT_PLAN = fields({
  ...WISH,
  name: TEXT,
  size: optional(whole),
  levels: optional(TEXTS),
});

export const ACTION = v.variant(
  'type',
  [
    v.object(
      { type: v.literal('move'), revision: whole, move: TEXT, thought: v.optional(whole) },
      'is missing',
    ),
    v.object({ type: v.picklist(REQUESTS), revision: whole }, 'is missing'),
  ],
  `must be one of ${TYPES}`,
);

export const SENDER = fields({ token: optional(TEXT) });

export const VISIT = fields({ id: TEXT, readsBoards: optional(FLAG) });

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
