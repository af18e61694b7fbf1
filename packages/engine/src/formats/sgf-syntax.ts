/**
 * Cuts an SGF file into games. A line of play follows the first branch of each fork, and the other
 * branches hang from the node before the fork:
 *
 *     (;SZ[15];B[hh](;W[ih];B[gi])(;W[ig]))
 *      ^^^^^^^^^^^^^^^^^^^^^^^^^^^ ^^^^^^^^ a variation of ;B[hh]
 */
import { sniffUtf16 } from '../syntax/decode.js';
import { errorAt, LIMITS, nestedTooDeep, tooManyMoves } from '../syntax/limits.js';
import { quote } from '../text.js';
import { SGF_START } from './detect.js';
import { guessEncoding } from './guess-encoding.js';
import { Encoding, isGarbledInLatin1, isUtf8 } from './sgf-encoding.js';
import { CHOICE } from './sgf-properties.js';

export interface SgfNode {
  readonly line: number;
  /** By name, with their escapes undone. */
  readonly properties: Map<string, string[]>;
  /** The other lines that go on from this node. */
  readonly variations: SgfNode[][];
}

export interface SgfGame {
  readonly line: number;
  /** The main line. */
  readonly nodes: readonly SgfNode[];
  /** What `CA` says, if that is no known encoding. */
  readonly unknownEncoding: string | undefined;
  /** What the text was read as, if it is plainly in another encoding than UTF-8 or Latin-1. */
  readonly guessedEncoding: string | undefined;
}

/** A `(` that is still open. */
interface Branch {
  readonly nodes: SgfNode[];
  /** Its last node, once a further `(` has opened inside it. */
  fork?: SgfNode;
}

/** `CA` is looked for this far into a game, since the text before it cannot be parsed without it. */
const ROOT_BYTES = 2 ** 14;
const ENCODING_OR_NEXT_NODE = /CA\s*\[([^\]]{1,40})\]|;\s*[BW]\s*\[|\)[^[]{0,99}\(/;
/** Between games, this is a game that has lost a bracket, and not a title or a signature. */
const STRAY = /;\s*[A-Z]{1,2}\s*\[|\[\s*[A-Z]\w*\s+"|Piskvorky \d/;

/** With this byte, ISO-2022-JP switches to Japanese in what looks like ASCII. */
const ESCAPE = 0x1b;
const ESCAPE_OR_RETURN = /[\\\r]/;

const unescaped = (value: string): string =>
  ESCAPE_OR_RETURN.test(value)
    ? value
        .replace(/\r\n?/g, '\n')
        .replace(/\\([^])/g, (_, next: string) => (next === '\n' ? '' : next))
    : value;

/** A value that is not ASCII, in a game that names no encoding, and the place of its text. */
interface ForeignValue {
  readonly bytes: Uint8Array;
  readonly values: string[];
  readonly at: number;
}

/** Mends the values that Latin-1 has garbled, and gives the encoding that it took them for. */
function decodeAgain(foreign: readonly ForeignValue[]): string | undefined {
  const doubtful = foreign.filter(({ bytes }) => !isUtf8(bytes));
  if (!doubtful.some(({ bytes }) => isGarbledInLatin1(bytes))) return undefined;
  const { name, decode } = guessEncoding(doubtful.map(({ bytes }) => bytes));
  for (const { bytes, values, at } of doubtful) values[at] = unescaped(decode(bytes));
  return name ?? 'Latin-1';
}

/** One character for each byte, so that an index into one is an index into the other. */
function asciiOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.map((byte) => (byte < 0x80 ? byte : 0x20)));
}

class SgfScanner {
  readonly #bytes: Uint8Array;
  readonly #ascii: string;
  readonly #isUtf8: boolean;
  readonly #isUnicode: boolean;
  #at = 0;
  #line = 1;
  #countedTo = 0;

  constructor(bytes: Uint8Array, isUnicode: boolean) {
    this.#bytes = bytes;
    this.#ascii = asciiOf(bytes);
    this.#isUtf8 = isUnicode || isUtf8(bytes);
    // An editor that saves a file as UTF-8 leaves its `CA` as it was. Text in another encoding may
    // pass for two-byte UTF-8, but hardly for longer characters.
    this.#isUnicode = isUnicode || (this.#isUtf8 && bytes.some((byte) => byte >= 0xe0));
  }

  *games(): Generator<SgfGame> {
    const gameStart = new RegExp(SGF_START, 'g');
    for (;;) {
      gameStart.lastIndex = this.#at;
      const start = gameStart.exec(this.#ascii)?.index;
      const stray = this.#ascii.slice(this.#at, start).search(STRAY);
      if (stray >= 0) {
        this.#at += stray;
        throw this.#error(`${this.#next()} stands outside the brackets of any SGF game`);
      }
      if (start === undefined) return;
      this.#at = start;
      yield this.#game();
    }
  }

  #game(): SgfGame {
    const line = this.#lineNumber();
    const root = this.#ascii.slice(this.#at, this.#at + ROOT_BYTES);
    const label = this.#isUnicode ? undefined : ENCODING_OR_NEXT_NODE.exec(root)?.[1];
    const encoding = new Encoding(label, this.#isUtf8);
    const nodes: SgfNode[] = [];
    const open: Branch[] = [];
    const counts = { moves: 0, nodes: 0, values: 0 };
    const foreign: ForeignValue[] = [];
    let name = '';
    let previous = '';
    const token = /\s*([();[]|[A-Za-z][A-Za-z0-9]*|)/y;
    do {
      token.lastIndex = this.#at;
      const text = token.exec(this.#ascii)![1]!;
      this.#at = token.lastIndex - text.length;
      if (this.#at >= this.#ascii.length) throw errorAt(line, 'the SGF game "(" is never closed');
      const lacksValue = /^\w/.test(previous) && text !== '[';
      if (text === '' || lacksValue || (text === '[' && name === '')) {
        throw this.#error(`${this.#next()} is not SGF, which has the form ;B[hh]`);
      }
      this.#at += text.length;

      if (text === '[') {
        const start = this.#at;
        const value = this.#value(encoding, name);
        const isAscii = value.every((byte) => byte < 0x80 && byte !== ESCAPE);
        const decoded = isAscii ? this.#ascii.slice(start, this.#at - 1) : encoding.decode(value);
        const { properties } = open.at(-1)!.fork ?? this.#lastOf(open.at(-1)!);
        const content = unescaped(decoded);
        if (!properties.get(name)?.push(content)) properties.set(name, [content]);
        if (!isAscii && encoding.isGuessed && name !== 'LB') {
          const values = properties.get(name)!;
          foreign.push({ bytes: value, values, at: values.length - 1 });
        }
        counts.values++;
        if (name === 'B' || name === 'W' || name === CHOICE) counts.moves++;
      } else if (text === '(' || text === ')' || text === ';') {
        name = '';
        if (text === ')') open.pop();
        else if (text === '(') open.push(open.length > 0 ? this.#branch(open.at(-1)!) : { nodes });
        else if (open.at(-1)!.fork) throw this.#error('an SGF node follows a variation');
        else open.at(-1)!.nodes.push(this.#node());
      } else {
        // Early SGF spells names out, as in `AddBlack`, and only the capitals count.
        name = text.replace(/[a-z]/g, '') || text.toUpperCase();
      }
      // A bracket that lacks its `;` counts as a node too.
      if (text === ';' || previous === '(') counts.nodes++;
      this.#requireWithinLimits(counts, open.length);
      previous = text;
    } while (open.length > 0);
    const unknownEncoding = encoding.isKnown ? undefined : label;
    return { line, nodes, unknownEncoding, guessedEncoding: decodeAgain(foreign) };
  }

  #requireWithinLimits(counts: Record<'moves' | 'nodes' | 'values', number>, depth: number): void {
    // The game's own bracket is not a variation.
    if (depth - 1 > LIMITS.treeDepth) throw nestedTooDeep(this.#lineNumber());
    if (counts.moves > LIMITS.treeMoves) throw tooManyMoves(this.#lineNumber());
    if (counts.nodes <= LIMITS.sgfNodes && counts.values <= LIMITS.sgfValues) return;
    const reason = `an SGF game may have ${LIMITS.sgfNodes} nodes and ${LIMITS.sgfValues} values at most`;
    throw errorAt(this.#lineNumber(), reason, 'too-large');
  }

  #branch(parent: Branch): Branch {
    if (!parent.fork) {
      parent.fork = this.#lastOf(parent);
      return { nodes: parent.nodes };
    }
    const nodes: SgfNode[] = [];
    parent.fork.variations.push(nodes);
    return { nodes };
  }

  #value(encoding: Encoding, name: string): Uint8Array {
    const end = encoding.endOf(this.#bytes, this.#at);
    if (end < 0) throw this.#error(`the value of ${quote(name)} is never closed`);
    if (end - this.#at > LIMITS.commentLength) {
      const reason = `an SGF value may be ${LIMITS.commentLength} bytes long at most`;
      throw errorAt(this.#lineNumber(), reason, 'too-large');
    }
    const value = this.#bytes.subarray(this.#at, end);
    this.#at = end + 1;
    return value;
  }

  #node(): SgfNode {
    return { line: this.#lineNumber(), properties: new Map(), variations: [] };
  }

  /** Some programs leave out the first `;`. */
  #lastOf({ nodes }: Branch): SgfNode {
    if (nodes.length === 0) nodes.push(this.#node());
    return nodes.at(-1)!;
  }

  #next(): string {
    return quote(/^.*/.exec(this.#ascii.slice(this.#at, this.#at + 20))![0]);
  }

  #lineNumber(): number {
    this.#line += this.#ascii.slice(this.#countedTo, this.#at).match(/\r\n?|\n/g)?.length ?? 0;
    this.#countedTo = this.#at;
    return this.#line;
  }

  #error(reason: string): Error {
    return errorAt(this.#lineNumber(), reason);
  }
}

/** `wasText` says that the bytes were made from a string, so that `CA` no longer applies. */
export function sgfGames(bytes: Uint8Array, wasText: boolean): Generator<SgfGame> {
  const utf16 = sniffUtf16(bytes);
  const utf8 = utf16 ? new TextEncoder().encode(new TextDecoder(utf16).decode(bytes)) : bytes;
  return new SgfScanner(utf8, wasText || utf16 !== null).games();
}
