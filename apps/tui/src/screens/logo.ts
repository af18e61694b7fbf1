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

const SMALLER_LETTERS = [
  '▀       |      |              ',
  '█ █▀▀▄  |▄▀▀█  |█▄▀ ▄▀▀▄ █ ▄ █',
  '█ █  █  |▀▄▄█  |█   ▀▄▄▀ ▀▄▀▄▀',
];

/** The name in the largest letters that fit and can be drawn. */
export function logo(theme: Theme, room: Size): string[] {
  const drawn = [LETTERS, SMALLER_LETTERS].find(
    (lines) => !theme.ascii && room.height >= lines.length && room.width >= lines[0]!.length,
  );
  return (drawn ?? ['i n | a | r o w']).map((line) =>
    line
      .split('|')
      .map((word, index) => paint(word, theme.player(COLOURS[index]!)))
      .join(''),
  );
}
