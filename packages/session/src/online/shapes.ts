// The building blocks of the schemas by which each side checks what the other sends.
import { printable } from '@inarow/engine/internal';
import * as v from 'valibot';

export const MOST_SEATS = 4;
/** More than the largest board has squares. */
export const MOST_MOVES = 1000;

/** More than the diagram of the largest board has characters. */
export const LONGEST_DIAGRAM = 1000;

/** A whole number from 0 up. */
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Milliseconds, or a point in time. */
export const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));

/** The id of a match, a round or a player. It is safe in an address and as a key. */
export const ID = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

/** Text that is made safe to show, whoever sent it. */
export const text = (longest: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(longest), v.transform(printable));

export const list = <Item>(item: v.GenericSchema<Item>, most: number): v.GenericSchema<Item[]> =>
  v.pipe(v.array(item), v.maxLength(most));

/** Forty characters, each of which may be made of many code units. */
export const NAME = text(1300);

export const TOKEN = v.pipe(v.string(), v.regex(/^[\w-]{1,200}$/));

export const SHOWN_RATING = v.object({ rating: amount, isProvisional: v.boolean() });

export const MEMBER = v.object({ id: text(64), name: NAME, isBot: v.optional(v.boolean()) });
