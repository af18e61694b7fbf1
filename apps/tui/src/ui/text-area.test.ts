import { expect, test } from 'vitest';
import { afterAreaKey, EMPTY_AREA, lineStarts, withText } from './text-area.js';

const WIDTH = 8;

/** The text after some keys, with a bar at the caret. */
function after(text: string, keys: string): string {
  const { characters, caret } = keys
    .split(' ')
    .reduce((area, key) => afterAreaKey(area, key, WIDTH), withText(EMPTY_AREA, text));
  return characters.toSpliced(caret, 0, '|').join('');
}

test.each([
  ['one two three', ['one two ', 'three']],
  ['abcdefghijk l', ['abcdefgh', 'ijk l']],
  ['abcdefgh ij', ['abcdefgh ', 'ij']],
  ['a\r\n\rb', ['a\n', '\n', 'b']],
  ['五目並べです', ['五目並べ', 'です']],
])('%j is wrapped at spaces, and inside a word only if it must be', (text, lines) => {
  const area = withText(EMPTY_AREA, text);
  const starts = lineStarts(area, WIDTH);
  const wrapped = starts.map((start, at) => area.characters.slice(start, starts[at + 1]).join(''));
  expect(wrapped).toEqual(lines);
});

test.each([
  ['one two three', 'up', 'one t|wo three'],
  ['one two three', 'up up home left delete', '|ne two three'],
  ['one\ntwo three', 'up end backspace', 'one\ntw| three'],
  ['ab', 'left enter c down right right', 'a\ncb|'],
  ['e', '\u0301 backspace backspace', '|'],
  ['abc', 'left ctrl-u', '|c'],
])('%j after %s is %j', (text, keys, edited) => {
  expect(after(text, keys)).toBe(edited);
});
