import stringWidth from 'string-width';

/** Latin letters and the symbols that the app draws with: each is one grapheme, one column wide. */
const SIMPLE = /^[ -~·×\u00c0-\u017f–—‘’“”•…‹›←↑→↓\u2500-\u259f■▲▴▸▼▾◂○●◆★✓⠀-⣿]*$/;
// eslint-disable-next-line no-control-regex -- the codes that `paint` adds
const STYLES = /\x1b\[[\d;]*m/g;

let segmenter: Intl.Segmenter | undefined;

/** The characters of a text as a reader counts them. */
export function graphemes(text: string): string[] {
  if (SIMPLE.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** The columns that a line takes, painted or not. */
export function widthOf(text: string): number {
  const plain = text.replace(STYLES, '');
  return SIMPLE.test(plain) ? plain.length : stringWidth(plain);
}

/** Ink gives a column even to a character that takes none, which would pull a row out of line. */
const visible = (text: string): string =>
  SIMPLE.test(text)
    ? text
    : graphemes(text)
        .filter((grapheme) => widthOf(grapheme) > 0)
        .join('');

/** Unpainted text, cut to a width with an ellipsis if it is wider. */
export function cut(whole: string, width: number): string {
  const text = visible(whole);
  if (widthOf(text) <= width) return text;
  let kept = '';
  let room = width - 1;
  for (const grapheme of graphemes(text)) {
    room -= widthOf(grapheme);
    if (room < 0) break;
    kept += grapheme;
  }
  return width > 0 ? `${kept}…` : '';
}

export const spaces = (count: number): string => ' '.repeat(Math.max(0, count));

export const pad = (text: string, width: number): string => text + spaces(width - widthOf(text));

/** Two texts at the two ends of a line. */
export const spread = (left: string, right: string, width: number): string =>
  pad(left, width - widthOf(right)) + right;

/** Items, which may be painted, as many to a line as fit. None is broken. */
export function flow(items: readonly string[], width: number, gap = '  '): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const fits = lines.length > 0 && widthOf(lines.at(-1)! + gap + item) <= width;
    lines.push(fits ? lines.pop()! + gap + item : item);
  }
  return lines;
}

/** Unpainted text, broken at spaces, or inside a word that is wider than a line. */
export function wrap(text: string, width: number): string[] {
  const lines = [''];
  const add = (part: string, gap: string): void => {
    const line = lines.at(-1)!;
    if (line === '') lines[lines.length - 1] = part;
    else if (widthOf(line + gap + part) > width) lines.push(part);
    else lines[lines.length - 1] = line + gap + part;
  };
  for (const word of visible(text).split(' ')) {
    const parts = widthOf(word) > width ? graphemes(word) : [word];
    parts.forEach((part, index) => add(part, index === 0 ? ' ' : ''));
  }
  return lines;
}
