/** The points of an SGF game, and the stones that it sets up on them. */
import { squareName, type Size } from '../squares.js';
import { errorAt, LIMITS } from '../syntax/limits.js';
import { quote } from '../text.js';
import { CHOICE } from './sgf-properties.js';
import type { SgfNode } from './sgf-syntax.js';

export type Colour = 'B' | 'W';

export const COLOURS = ['B', 'W'] as const;
const SET_UP = ['AB', 'AW', 'AE'];

/** `aa` is the top left. */
function pointOf(value: string, size: Size, line: number): [number, number] {
  const letters = value.trim().toLowerCase();
  if (!/^[a-z]{2}$/.test(letters)) {
    throw errorAt(line, `${quote(value)} is not a point; SGF has two letters, as in B[hh]`);
  }
  const [x, y] = [letters.charCodeAt(0) - 97, letters.charCodeAt(1) - 97];
  if (x < size.width && y < size.height) return [x, y];
  throw errorAt(line, `${quote(value)} is off the board, which is ${size.width}x${size.height}`);
}

export function squareOf(value: string, size: Size, line: number): string {
  const [x, y] = pointOf(value, size, line);
  return squareName(size, y * size.width + x);
}

/** The squares of a point, or of a rectangle such as `aa:bc`. */
function* squaresOf(value: string, size: Size, line: number): Generator<string> {
  const corners = value.split(':', 2).map((corner) => pointOf(corner, size, line));
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  for (let y = Math.min(...ys); y <= Math.max(...ys); y++) {
    for (let x = Math.min(...xs); x <= Math.max(...xs); x++) {
      yield squareName(size, y * size.width + x);
    }
  }
}

export const isPass = (value: string, size: Size): boolean =>
  /^\s*(pass)?\s*$/i.test(value) || (value === 'tt' && size.width < 20);

/** What `PL` says. */
export function toPlayIn({ properties }: SgfNode): Colour | undefined {
  const value = properties.get('PL')?.[0]!.trim().toUpperCase();
  return COLOURS.find((colour, at) => value === colour || value === String(at + 1));
}

/** The squares that a node fills with a colour, or clears. */
export function changesIn({ properties, line }: SgfNode, size: Size): [string, Colour | null][] {
  const changes: [string, Colour | null][] = [];
  for (const [name, values] of properties) {
    if (!SET_UP.includes(name)) continue;
    const colour = name === 'AE' ? null : (name[1] as Colour);
    for (const value of values.filter(Boolean)) {
      for (const square of squaresOf(value, size, line)) changes.push([square, colour]);
      if (changes.length > LIMITS.gameItems) throw tooManyChanges(line);
    }
  }
  return changes;
}

export const tooManyChanges = (line: number): Error =>
  errorAt(line, `an SGF game may set up ${LIMITS.gameItems} points at most`, 'too-large');

/** The position that a game starts from. */
export interface SgfBoard {
  readonly diagram: string;
  readonly line: number;
  readonly toPlay: Colour;
  /** How many nodes of the main line it takes to set it up. */
  readonly length: number;
}

/** What is set up before the first move. Undefined if that is the empty board with Black to play. */
export function boardOf(nodes: readonly SgfNode[], size: Size): SgfBoard | undefined {
  const stones = new Map<string, Colour | null>();
  let [length, changed] = [0, 0];
  let named: Colour | undefined;
  let mover: Colour | undefined;
  for (const [at, node] of nodes.entries()) {
    const { properties, line } = node;
    const changes = changesIn(node, size);
    if ((changed += changes.length) > LIMITS.gameItems) throw tooManyChanges(line);
    for (const [square, colour] of changes) stones.set(square, colour);
    if (changes.length > 0) length = at + 1;
    named = toPlayIn(node) ?? named;
    const moves = [...properties].filter(([name]) => name === 'B' || name === 'W');
    mover = moves[0]?.[0] as Colour | undefined;
    if (mover || properties.has(CHOICE)) break;
  }
  const [black, white] = COLOURS.map(
    (colour) => [...stones.values()].filter((each) => each === colour).length,
  ) as [number, number];
  if (black + white === 0 && named !== 'W') return undefined;

  const rows = Array.from({ length: size.height }, (_, y) =>
    Array.from({ length: size.width }, (_, x) => {
      const colour = stones.get(squareName(size, y * size.width + x));
      return colour ? { B: 'x', W: 'o' }[colour] : '.';
    }).join(''),
  );
  const given = mover ?? named;
  return {
    diagram: rows.join('/') + (given ? `,turn=${COLOURS.indexOf(given) + 1}` : ''),
    line: nodes[Math.max(0, length - 1)]!.line,
    toPlay: given ?? (black > white ? 'W' : 'B'),
    length,
  };
}
