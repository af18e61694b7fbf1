// Draws what a terminal shows as SVG. Lines and blocks become shapes, so no font can misalign them.
const CELL = { width: 9, height: 18 };

const COLOURS = { dark: { fg: '#d8dee9', bg: '#14161b' }, light: { fg: '#1c1c1c', bg: '#ffffff' } };

/** The arms of each line character (up, right, down, left), and its weight. */
const LINES = Object.fromEntries(
  [
    ['─│┌┐└┘┼', 'light'],
    ['─│╭╮╰╯', 'round'],
    ['━┃┏┓┗┛', 'heavy'],
    ['═║╔╗╚╝', 'double'],
  ].flatMap(([characters, weight]) =>
    [...characters].map((character, at) => [
      character,
      { arms: ['rl', 'ud', 'rd', 'dl', 'ur', 'ul', 'urdl'][at], weight },
    ]),
  ),
);
/** The top and the height of each block, as parts of a cell. */
const BLOCKS = Object.fromEntries([
  ['▀', [0, 0.5]],
  ...[...'▁▂▃▄▅▆▇█'].map((block, at) => [block, [(7 - at) / 8, (at + 1) / 8]]),
]);

/** A colour of the 256-colour palette, from the cube or the greys. */
function hex(index) {
  const level = (step) => (step === 0 ? 0 : 55 + 40 * step);
  const cube = [36, 6, 1].map((place) => level(Math.floor((index - 16) / place) % 6));
  const channels = index >= 232 ? Array(3).fill(8 + 10 * (index - 232)) : cube;
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

function linePath({ arms, weight }, x, y) {
  const { width, height } = CELL;
  const [midX, midY] = [x + width / 2, y + height / 2 + 0.5];
  const ends = { u: [midX, y], r: [x + width, midY], d: [midX, y + height], l: [x, midY] };
  const [from, to] = [...arms].map((arm) => ends[arm]);
  if (arms.length === 4) return `M${ends.u}L${ends.d}M${ends.l}L${ends.r}`;
  return `M${from}${weight === 'round' ? 'Q' : 'L'}${midX},${midY} ${to}`;
}

const escaped = (text) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The elements that draw a terminal's screen, with its top left at 0,0. */
export function screenElements(terminal, background = 'dark') {
  const plain = COLOURS[background];
  const { cols, rows } = terminal.xterm;
  const [fills, strokes, texts] = [new Map(), new Map(), new Map()];
  const add = (groups, attributes, part) =>
    groups.set(attributes, (groups.get(attributes) ?? '') + part);
  const box = (x, y, height) => `M${x} ${y}h${CELL.width}v${height}h-${CELL.width}z`;

  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < cols; column++) {
      const cell = terminal.cell(column, row);
      const [x, y, character] = [column * CELL.width, row * CELL.height, cell.getChars()];
      let fg = cell.isFgDefault() ? plain.fg : hex(cell.getFgColor());
      let bg = cell.isBgDefault() ? plain.bg : hex(cell.getBgColor());
      if (cell.isInverse()) [fg, bg] = [bg, fg];
      const faint = cell.isDim() ? ' opacity=".5"' : '';
      const [top, height] = (BLOCKS[character] ?? [0, 0]).map((part) => part * CELL.height);
      // A block and its background never overlap, so the order of the colours does not matter.
      if (bg !== plain.bg && height < CELL.height) {
        add(fills, `fill="${bg}"`, box(x, y + (top > 0 ? 0 : height), CELL.height - height));
      }
      if (height > 0) {
        add(fills, `fill="${fg}"`, box(x, y + top, height));
      } else if (LINES[character]) {
        const { weight } = LINES[character];
        const thickness = { heavy: 2.5, double: 4 }[weight] ?? 1;
        const path = linePath(LINES[character], x, y);
        add(strokes, `stroke="${fg}" stroke-width="${thickness}"${faint}`, path);
        if (weight === 'double')
          add(strokes, `stroke="${bg}" stroke-width="1.5" class="${fg}"`, path);
      } else if (character.trim()) {
        const middle = x + (cell.getWidth() * CELL.width) / 2;
        const attributes = `fill="${fg}"${cell.isBold() ? ' font-weight="bold"' : ''}${faint}`;
        add(texts, attributes, `<text x="${middle}" y="${y + 14}">${escaped(character)}</text>`);
      }
    }
  }
  return [
    `<rect x="-10" y="-10" width="${cols * CELL.width + 20}" height="${rows * CELL.height + 20}" rx="8" fill="${plain.bg}"/>`,
    ...[...fills].map(([look, path]) => `<path ${look} shape-rendering="crispEdges" d="${path}"/>`),
    ...[...strokes].map(([look, path]) => `<path fill="none" ${look} d="${path}"/>`),
    ...[...texts].map(([look, parts]) => `<g ${look}>${parts}</g>`),
  ];
}

/** Screens of one size, in rows of `across`. */
export function sheet(screens, { columns, rows, across, title }) {
  const [width, height] = [columns * CELL.width + 30, rows * CELL.height + 30];
  const size = [across * width - 10, Math.ceil(screens.length / across) * height - 10];
  const placed = screens.flatMap((elements, at) => [
    `<g transform="translate(${10 + (at % across) * width} ${10 + Math.floor(at / across) * height})">`,
    ...elements,
    '</g>',
  ]);
  const font = `font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="15" text-anchor="middle"`;
  const root = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size.join(' ')}" width="${size[0]}" height="${size[1]}" role="img" ${font}>`;
  return [root, `<title>${escaped(title)}</title>`, ...placed, '</svg>', ''].join('\n');
}
