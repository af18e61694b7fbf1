/** SVG does not wrap text, and the viewer's font is unknown, so widths are estimated generously. */

const NO_WIDTH = /[\p{M}\p{Cf}]/u;
const NARROW = /[ !'(),.:;I[\]fijlrt|]/;
const MEDIUM = /[^MWmw@%A-Z\P{ASCII}]/u;
const ALPHABETIC = /[^MWmw@%\P{ASCII}]|[\u00a0-\u024f\u0370-\u06ff]/u;

/** In ems. */
function widthOf(character: string): number {
  if (NARROW.test(character)) return 0.4;
  if (MEDIUM.test(character)) return 0.63;
  if (NO_WIDTH.test(character)) return 0;
  if (ALPHABETIC.test(character)) return 0.76;
  return character.length > 1 ? 1.3 : 1.03;
}

function* linesOf(text: string, ems: number): Generator<string> {
  for (const paragraph of text.trim().split(/\r\n?|\n/)) {
    let [line, width] = ['', 0];
    for (const character of paragraph.replace(/\s+/g, ' ').trim()) {
      width += widthOf(character);
      line += character;
      if (width <= ems) continue;
      // Chinese and Japanese have no spaces, and a word may be longer than a line.
      const space = line.lastIndexOf(' ');
      const end = space > 0 ? space : line.length - character.length;
      yield line.slice(0, end);
      line = line.slice(end).trimStart();
      width = [...line].reduce((sum, each) => sum + widthOf(each), 0);
    }
    yield line;
  }
}

/** Lines that are `ems` wide at most. If there are too many, the last ends in an ellipsis. */
export function wrap(text: string, ems: number, mostLines: number): string[] {
  if (text.trim() === '') return [];
  const lines: string[] = [];
  for (const line of linesOf(text, ems - 1)) {
    if (lines.length === mostLines) return [...lines.slice(0, -1), `${lines.at(-1)}…`];
    lines.push(line);
  }
  return lines;
}
