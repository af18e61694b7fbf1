import { reasonOf } from '@inarow/engine/internal';

const LONGEST = 300;

/** An error or a program's words, short and safe enough for a terminal, a tag or a protocol. */
export function briefly(cause: unknown): string {
  const text = reasonOf(cause);
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}...` : text;
}
