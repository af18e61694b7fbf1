/** Writes SVG elements. Looks go in attributes, since a page's policy may forbid a style sheet. */
import { printable } from '../text.js';

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Half of a surrogate pair, and the two code points that XML forbids beside the controls. */
const NOT_XML = /[\p{Cs}\ufffe\uffff]/gu;

/** Any text as one line of valid XML. */
export const escaped = (text: string): string =>
  printable(text)
    .replace(NOT_XML, '\ufffd')
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

export const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** `children` are markup. An attribute that is undefined is left out. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`;
  });
  const content = children.join('');
  return `<${name}${written.join('')}${content === '' ? '/>' : `>${content}</${name}>`}`;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Parts that were drawn round the origin, moved to a point. */
export const placed = ({ x, y }: Point, scale: number, ...parts: string[]): string =>
  element(
    'g',
    { transform: `translate(${rounded(x)} ${rounded(y)}) scale(${rounded(scale)})` },
    ...parts,
  );

/** A few characters, centred on a point. */
export const label = (text: string, { x, y }: Point, size: number, fill: string): string =>
  element(
    'text',
    { x, y: y + size * 0.35, fill, 'font-size': size, 'font-weight': 600, 'text-anchor': 'middle' },
    escaped(text),
  );

/** A gradient whose stops are an offset and a colour each. */
export const gradient = (
  kind: 'linear' | 'radial',
  attributes: Attributes,
  stops: readonly (readonly [number, string])[],
): string =>
  element(
    `${kind}Gradient`,
    attributes,
    ...stops.map(([offset, colour]) => element('stop', { offset, 'stop-color': colour })),
  );
