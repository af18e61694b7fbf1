/** Each stand-in is as wide as the symbols that it replaces, so a layout holds in both forms. */
const STAND_INS: Readonly<Record<string, string>> = {
  '-': '─–—╌',
  '=': '━═½±',
  '|': '│╎',
  '#': '┃█▀▄■▅▆▇⊘',
  ':': '░║',
  '+': '┌┐└┘├┤┬┴┼╭╮╰╯┏┓┗┛╔╗╚╝',
  '.': '·○',
  '~': '…',
  '*': '•●◆★✓',
  '<': '‹←◂',
  '>': '›→▸',
  '^': '↑▲▴',
  v: '↓▼▾',
  x: '×',
  "'": '‘’',
  '"': '“”',
  _: '▏▁▂▃',
};

const BY_SYMBOL = new Map(
  Object.entries(STAND_INS).flatMap(([plain, symbols]) =>
    [...symbols].map((symbol) => [symbol, plain] as const),
  ),
);

/** Replaces the app's own symbols. What the user typed, such as a name, stays as it is. */
export const toAscii = (text: string): string =>
  text.replace(/[\u0080-\uffff]/g, (symbol) => BY_SYMBOL.get(symbol) ?? symbol);
