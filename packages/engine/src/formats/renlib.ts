/**
 * RenLib's `.lib`: a header, and then a tree of moves on 15x15, depth first. A node is a point and a
 * byte of flags, and its texts follow it. This is `h8 i9 (i8)`:
 *
 *     78 00    69 c0    79 40
 *     h8       i9       i8
 *              └ no child, and a sibling follows
 */
import { InarowError } from '../errors.js';
import type { GameRecord, ReadOptions } from '../records/record.js';
import { squareName } from '../squares.js';
import { CommentBudget, LIMITS, nestedTooDeep, tooManyMoves } from '../syntax/limits.js';
import { printableLines } from '../text.js';
import { guessEncoding } from './guess-encoding.js';
import type { Step } from './steps.js';
import { recordOfStones } from './stones.js';
import { soMany, warning, withWarnings } from './warnings.js';

const SIZE = { width: 15, height: 15 };
const SIGNATURE = [0xff, ...[...'RenLib'].map((letter) => letter.charCodeAt(0)), 0xff];
const HEADER_BYTES = 20;
const NEWEST_VERSION = 3;
const CENTRE = 0x78;

const FLAGS = {
  hasSibling: 0x80,
  isLeaf: 0x40,
  oldComment: 0x20,
  isMarked: 0x10,
  comment: 0x08,
  /** The node is there only to bear a label. */
  isNoMove: 0x02,
  hasMoreFlags: 0x01,
  /** In the two further bytes of flags. */
  label: 0x100,
};

interface LibraryNode {
  /** Null for a pass, and for the empty board at the root. */
  readonly square: string | null;
  readonly flags: number;
  readonly comment: Uint8Array | undefined;
  readonly label: Uint8Array | undefined;
}

const hasSignature = (bytes: Uint8Array): boolean =>
  SIGNATURE.every((byte, at) => bytes[at] === byte);

/** The oldest libraries have no header, and begin with the centre. */
export const isLibrary = (head: Uint8Array, name: string): boolean =>
  hasSignature(head) || (/\.lib$/i.test(name) && head[0] === CENTRE);

const damaged = (reason: string): InarowError =>
  new InarowError('bad-record', `this .lib file is damaged: ${reason}`);

class NodeReader {
  readonly #bytes: Uint8Array;
  readonly #comments = new CommentBudget();
  #at: number;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#at = hasSignature(bytes) ? HEADER_BYTES : 0;
    if (bytes.length < this.#at) throw damaged('it ends inside its header');
    const version = this.#at > 0 ? bytes[SIGNATURE.length]! : 0;
    if (version > NEWEST_VERSION) {
      const reason = `this .lib file has version ${version}; inarow reads up to ${NEWEST_VERSION}`;
      throw new InarowError('newer-format', reason);
    }
  }

  /** An editor may have added a line ending. */
  get isDone(): boolean {
    const rest = this.#bytes.length - this.#at;
    return rest < 2 || (rest === 2 && this.#bytes.at(-2) === 0x0d && this.#bytes.at(-1) === 0x0a);
  }

  next(): LibraryNode {
    const point = this.#bytes[this.#at]!;
    const [row, column] = [(point - 1) >> 4, (point - 1) & 15];
    if (point !== 0 && (row >= SIZE.height || column >= SIZE.width)) {
      throw damaged(`the point at byte ${this.#at} is off the board of 15x15`);
    }
    let flags = this.#bytes[this.#at + 1]!;
    this.#at += 2;
    if (flags & FLAGS.hasMoreFlags) {
      flags |= (this.#bytes[this.#at + 1] ?? 0) << 8;
      this.#at += 2;
    }
    const isOld = (flags & FLAGS.oldComment) !== 0;
    return {
      square: point === 0 ? null : squareName(SIZE, row * SIZE.width + column),
      flags,
      comment: isOld || flags & FLAGS.comment ? this.#text(isOld) : undefined,
      label: flags & FLAGS.label ? this.#text(false) : undefined,
    };
  }

  /** A text ends in a zero, or in the old form in a letter with its top bit set. Its length is even. */
  #text(isOld: boolean): Uint8Array {
    const rest = this.#bytes.subarray(this.#at);
    const end = isOld ? rest.findIndex((byte) => byte >= 0x80) : rest.indexOf(0);
    if (end < 0) throw damaged(`the text at byte ${this.#at} never ends`);
    this.#comments.add(end, 0);
    this.#at += end + 2 - (end % 2);
    return isOld ? rest.subarray(0, end + 1).map((byte) => byte & 0x7f) : rest.subarray(0, end);
  }
}

/** Reads every node before any is played, so that a file past the limits is refused at once. */
function nodesIn(bytes: Uint8Array): { nodes: LibraryNode[]; flaw: string | null } {
  const reader = new NodeReader(bytes);
  const nodes: LibraryNode[] = [];
  const forks: number[] = [];
  let [depth, moves] = [0, 0];
  while (!reader.isDone) {
    let node = reader.next();
    const isRoot = nodes.length === 0 && node.square === null;
    // Rapfi gives the root a sibling that never comes.
    if (isRoot) node = { ...node, flags: node.flags & ~FLAGS.hasSibling };
    nodes.push(node);
    if (node.flags & FLAGS.hasSibling) forks.push(depth);
    if (!isRoot && ++moves > LIMITS.treeMoves) throw tooManyMoves(0);
    if (!isRoot && ++depth > LIMITS.treeDepth) throw nestedTooDeep(0);
    if (!(node.flags & FLAGS.isLeaf)) continue;
    if (forks.length > 0) depth = forks.pop()!;
    else return { nodes, flaw: reader.isDone ? null : 'what follows the last move was left out' };
    if (reader.isDone) forks.push(depth);
  }
  return { nodes, flaw: forks.length > 0 ? 'the file ends before its last variations' : null };
}

/** RenLib parts a comment's first line from the others with a backspace. */
const tidied = (text: string): string =>
  // eslint-disable-next-line no-control-regex -- that backspace
  printableLines(text.replace(/\x08|\r\n?/g, '\n').trim());

function stepsOf(nodes: readonly LibraryNode[], decode: (text: Uint8Array) => string): Step[] {
  // No line of a library is a game's own, so all of it is a variation, in which a fault is forgiven.
  let steps: Step[] = [];
  const whole = [{ variation: steps, line: 0 }];
  const waiting: Step[][] = [];
  for (const [at, node] of nodes.entries()) {
    const { square, flags, comment, label } = node;
    if (flags & FLAGS.hasSibling) {
      waiting.push([]);
      steps.push({ variation: waiting.at(-1)!, line: 0 });
    }
    if (square === null && at > 0) {
      steps.push({ cut: 'a pass', where: `node ${at + 1}`, line: 0 });
    } else if (!isOnlyLabel(node)) {
      if (square) steps.push({ move: square, line: 0 });
      const texts = [label, comment].map((text) => (text ? tidied(decode(text)) : ''));
      for (const text of texts.filter(Boolean)) steps.push({ comment: text, line: 0 });
    }
    if (flags & FLAGS.isLeaf) steps = waiting.pop() ?? [];
  }
  return whole;
}

const isOnlyLabel = ({ flags, comment }: LibraryNode): boolean =>
  (flags & FLAGS.isNoMove) !== 0 && (flags & FLAGS.isLeaf) !== 0 && !comment;

/** A library as one record. Its first line is the main line, and a move's label becomes a comment. */
export function readLibrary(bytes: Uint8Array, options: ReadOptions): GameRecord {
  const { nodes, flaw } = nodesIn(bytes);
  const texts = nodes.flatMap(({ label, comment }) => [label ?? [], comment ?? []].flat());
  const encoding = guessEncoding(texts);
  const steps = stepsOf(nodes, encoding.decode);
  const labels = nodes.filter(isOnlyLabel).length;
  const bookmarks = nodes.filter(({ flags }) => flags & FLAGS.isMarked).length;
  const messages = [
    flaw,
    labels > 0 && `${soMany(labels, 'label')} left out, since inarow draws none on the board`,
    bookmarks > 0 && `${soMany(bookmarks, 'bookmark')} left out`,
    encoding.name && `the file names no encoding, so its comments were read as ${encoding.name}`,
  ];
  const game = { line: 0, size: SIZE, named: {}, steps, names: [], tags: {}, ending: null };
  const warnings = messages.flatMap((message) => (message ? warning(message) : []));
  return withWarnings(recordOfStones(game, options), warnings);
}
