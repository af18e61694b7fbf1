/** Turns the nodes of an SGF game into moves that take turns. */
import { isChoice } from '../games/mnk/sides.js';
import type { ReadWarning } from '../records/record.js';
import { squareName, type Size } from '../squares.js';
import { errorAt, LIMITS } from '../syntax/limits.js';
import { commentsTooLong } from '../syntax/tokens.js';
import { printable, quote } from '../text.js';
import { CHOICE } from './sgf-properties.js';
import type { SgfNode } from './sgf-syntax.js';
import type { Step } from './stones.js';
import { warning } from './warnings.js';

type Colour = 'B' | 'W';

const COLOURS = ['B', 'W'] as const;
const NAMES = { B: 'Black', W: 'White' };
const other = (colour: Colour): Colour => (colour === 'B' ? 'W' : 'B');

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

export class SgfSteps {
  readonly steps: Step[] = [];
  readonly warnings: ReadWarning[] = [];
  /** The colour of the first stone. */
  first: Colour | undefined;
  readonly #size: Size;
  #next: Colour | undefined;
  /** Stones that are set up, and wait for the next move to show whose turn it is. */
  readonly #setUp = new Map<string, Colour>();
  #setUpLine = 0;
  #toPlay: Colour | undefined;
  #passLine: number | undefined;
  #commentLength = 0;
  #waitingComments: Step[] = [];

  constructor(nodes: readonly SgfNode[], size: Size) {
    this.#size = size;
    for (const node of nodes) this.#read(node);
    this.#placeSetUp(this.#toPlay);
    if (this.#passLine) this.warnings.push(warning('the passes at the end were left out'));
  }

  #read({ properties, line }: SgfNode): void {
    for (const [name, values] of properties) {
      if (name === 'AB' || name === 'AW' || name === 'AE') {
        for (const value of values) if (value !== '') this.#addSetUp(name, value, line);
      }
    }
    const toPlay = properties.get('PL')?.[0]!.trim().toUpperCase();
    if (toPlay === 'B' || toPlay === 'W') this.#toPlay = toPlay;

    const moves = [...properties].filter(([name]) => name === 'B' || name === 'W');
    if (moves.some(([, values]) => values.length > 1)) {
      throw errorAt(line, 'an SGF node holds two moves of one colour; a ";" may be missing');
    }
    for (const [colour, [value]] of moves) this.#addMove(colour as Colour, value!, line);
    for (const move of properties.get(CHOICE) ?? [])
      if (isChoice(move)) this.steps.push({ move, line });
    for (const text of ['GC', 'C'].flatMap((name) => properties.get(name) ?? [])) {
      this.#addComment(text, line);
    }
  }

  #addSetUp(name: 'AB' | 'AW' | 'AE', value: string, line: number): void {
    this.#setUpLine = line;
    for (const square of squaresOf(value, this.#size, line)) {
      if (name !== 'AE') this.#setUp.set(square, name === 'AB' ? 'B' : 'W');
      else if (!this.#setUp.delete(square) && this.first) {
        throw errorAt(line, `AE takes ${square} off the board in the middle of the game`);
      }
    }
  }

  #addMove(colour: Colour, value: string, line: number): void {
    const isPass = /^\s*(pass)?\s*$/i.test(value) || (value === 'tt' && this.#size.width < 20);
    if (isPass) {
      this.#passLine ??= line;
      return;
    }
    if (this.#passLine) throw errorAt(this.#passLine, 'a player passes, and inarow has no passing');
    this.#placeSetUp(colour);
    const [x, y] = pointOf(value, this.#size, line);
    const move = squareName(this.#size, y * this.#size.width + x);
    if (colour !== (this.#next ?? colour)) {
      throw errorAt(line, `${NAMES[colour]} plays ${move} out of turn`);
    }
    this.first ??= colour;
    this.#next = other(colour);
    this.steps.push({ move, line });
  }

  #placeSetUp(toPlay: Colour | undefined): void {
    const stones = [...this.#setUp];
    if (stones.length > 0) {
      const of = (colour: Colour): string[] =>
        stones.flatMap(([square, owner]) => (owner === colour ? square : []));
      const starter = COLOURS.find((colour) => {
        const lead = of(colour).length - of(other(colour)).length;
        const next = lead === 0 ? colour : other(colour);
        const takesTurns = lead === 0 || lead === 1;
        return takesTurns && colour === (this.#next ?? colour) && next === (toPlay ?? next);
      });
      if (!starter) {
        const turn = toPlay ? ` with ${NAMES[toPlay]} to play` : '';
        const counts = `${of('B').length} black and ${of('W').length} white set-up stones${turn}`;
        throw errorAt(this.#setUpLine, `${counts} cannot come from moves that take turns`);
      }
      this.first ??= starter;
      this.#next = stones.length % 2 === 0 ? starter : other(starter);
      this.steps.push({ setUp: [of(starter), of(other(starter))], line: this.#setUpLine });
    }
    for (const comment of this.#waitingComments.splice(0)) this.steps.push(comment);
    this.#setUp.clear();
    this.#toPlay = undefined;
  }

  #addComment(text: string, line: number): void {
    // A record's comment ends at a brace.
    const comment = text
      .trim()
      .replaceAll('{', '(')
      .replaceAll('}', ')')
      .split('\n')
      .map(printable)
      .join('\n');
    if (comment === '') return;
    this.#commentLength += comment.length + 2;
    if (this.#commentLength > LIMITS.commentLength) throw commentsTooLong(line);
    (this.#setUp.size > 0 ? this.#waitingComments : this.steps).push({ comment, line });
  }
}
