// A text of several lines with a caret in it, as plain values.
import { printable } from '@inarow/engine/internal';
import { clamp } from '@inarow/session';
import { graphemes, widthOf } from '../draw/text.js';
import { isText } from '../terminal/keys.js';

export interface TextArea {
  /** Graphemes, and `\n` for the end of a line. */
  readonly characters: readonly string[];
  /** How many of them lie before the caret. */
  readonly caret: number;
}

export const EMPTY_AREA: TextArea = { characters: [], caret: 0 };

/** Puts text in at the caret, without anything that a terminal would act on. */
export function withText({ characters, caret }: TextArea, text: string): TextArea {
  const safe = text
    .split(/\r\n?|\n/)
    .map(printable)
    .join('\n');
  // An accent or the next part of an emoji joins the character before it.
  const start = Math.max(0, caret - 1);
  const head = [
    ...characters.slice(0, start),
    ...graphemes(characters.slice(start, caret).join('') + safe),
  ];
  return { characters: [...head, ...characters.slice(caret)], caret: head.length };
}

/** Where each line begins when the text is wrapped. A line may be followed by one more space. */
export function lineStarts({ characters }: TextArea, width: number): number[] {
  const starts = [0];
  let [used, word, wordWidth] = [0, 0, 0];
  characters.forEach((character, at) => {
    const size = character === '\n' ? 0 : widthOf(character);
    if (character !== ' ' && used + size > width && size > 0) {
      const isLongWord = word <= starts.at(-1)!;
      starts.push(isLongWord ? at : word);
      used = isLongWord ? 0 : wordWidth;
    }
    used += size;
    wordWidth += size;
    if (character === ' ' || character === '\n') [word, wordWidth] = [at + 1, 0];
    if (character === '\n' || used > width) {
      starts.push(at + 1);
      used = 0;
    }
  });
  return starts;
}

export const lineOfCaret = ({ caret }: TextArea, starts: readonly number[]): number =>
  starts.findLastIndex((start) => start <= caret);

/** The area after a key. `width` is that of its lines, for the keys that go by them. */
export function afterAreaKey(area: TextArea, key: string, width: number): TextArea {
  const { characters, caret } = area;
  if (key === 'enter' || isText(key)) return withText(area, key === 'enter' ? '\n' : key);
  const starts = lineStarts(area, width);
  const line = lineOfCaret(area, starts);
  const column = caret - starts[line]!;
  const inLine = (wanted: number, offset: number): number => {
    const at = clamp(wanted, 0, starts.length - 1);
    return Math.min(starts[at]! + offset, (starts[at + 1] ?? characters.length + 1) - 1);
  };
  const places: Readonly<Record<string, number>> = {
    ...{ left: Math.max(0, caret - 1), right: Math.min(characters.length, caret + 1) },
    ...{ up: inLine(line - 1, column), down: inLine(line + 1, column) },
    ...{ home: inLine(line, 0), end: inLine(line, Infinity) },
  };
  const without = (from: number, to: number): TextArea => ({
    characters: characters.toSpliced(from, to - from),
    caret: from,
  });
  if (key === 'backspace') return without(places.left!, caret);
  if (key === 'delete') return without(caret, places.right!);
  if (key === 'ctrl-u') return without(0, caret);
  return { characters, caret: places[key] ?? caret };
}
