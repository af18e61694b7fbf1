import { InarowError } from '@inarow/engine';
import { quote } from '@inarow/engine/internal';

/** A program and its arguments. */
export type Command = readonly [string, ...string[]];

const WORD = /(?:[^\s"']|"[^"]*"|'[^']*')+/g;
const QUOTED = /"([^"]*)"|'([^']*)'/g;

/**
 * Splits a command at spaces, honouring quotes. Nothing else is special: no shell ever sees it,
 * and a backslash stays one, as paths on Windows need.
 */
export function splitCommand(text: string): Command {
  if (text.replace(WORD, '').trim() !== '') {
    throw new InarowError('bad-argument', `a quote is never closed in ${quote(text)}`);
  }
  const [program, ...rest] = (text.match(WORD) ?? []).map((word) => word.replace(QUOTED, '$1$2'));
  if (!program) throw new InarowError('bad-argument', 'a command must follow the colon');
  return [program, ...rest];
}
