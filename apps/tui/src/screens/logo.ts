import { COLOURS } from '@inarow/session';
import type { Size } from '../draw/canvas.js';
import { paint } from '../draw/style.js';
import type { Theme } from '../draw/theme.js';

/** The three words of the name, apart by `|`. */
const LETTERS = [
  '██          |        |                        ',
  '▄▄ ▄▄▄▄▄▄   | ▄▄▄▄▄  |▄▄ ▄▄▄  ▄▄▄▄▄  ▄▄     ▄▄',
  '██ ██▀  ██  | ▀  ▄██ |███▀   ██▀ ▀██ ██  ▄  ██',
  '██ ██   ██  |▄█▀▀▀██ |██     ██   ██ ██ ███ ██',
  '██ ██   ██  |▀█▄▄▄██ |██     ▀██▄██▀ ▀██▀ ▀██▀',
];

/** The name in large letters, or in small ones where it would not fit or cannot be drawn. */
export function logo(theme: Theme, room: Size): string[] {
  const large = !theme.ascii && room.height >= LETTERS.length && room.width >= LETTERS[0]!.length;
  return (large ? LETTERS : ['i n | a | r o w']).map((line) =>
    line
      .split('|')
      .map((word, index) => paint(word, theme.player(COLOURS[index]!)))
      .join(''),
  );
}
