import { graphemes } from '../draw/text.js';
import { isText } from '../terminal/keys.js';

/** A line of text after a key is pressed at its end. */
export function afterKey(text: string, key: string): string {
  if (key === 'backspace') return graphemes(text).slice(0, -1).join('');
  if (key === 'ctrl-u') return '';
  return isText(key) ? text + key : text;
}
