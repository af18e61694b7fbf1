import type { Position } from '../position.js';
import type { MoveMark, MoveNode } from './tree.js';

interface OpenNode {
  readonly move: string;
  mark: MoveMark | null;
  comments: readonly string[];
  children: readonly OpenNode[];
}

// Most nodes have no comment and one child. An array that is pushed to takes room for seventeen,
// which would be most of a large tree's memory, so the empty array is shared and the others are exact.
const NONE: readonly never[] = Object.freeze([]);

const openNode = (move: string): OpenNode => ({ move, mark: null, comments: NONE, children: NONE });

/**
 * A reader's place in a tree that it is building. A place holds its position, and the tree does not,
 * so the positions of a variation are freed once the reader has left it.
 */
export class TreeBuilder {
  readonly position: Position;
  /** The place one move ago, or null at the root. */
  readonly parent: TreeBuilder | null;
  readonly #node: OpenNode;

  /** Begins a tree at a starting position. */
  constructor(position: Position, parent: TreeBuilder | null = null, node = openNode('')) {
    this.position = position;
    this.parent = parent;
    this.#node = node;
  }

  /** The tree from this place on. */
  get node(): MoveNode {
    return this.#node;
  }

  /**
   * The place of `next`, which is one move after this position. A move that is already there is
   * shared. A new one is the last variation, unless `isMain` puts it first.
   */
  add(next: Position, isMain = false): TreeBuilder {
    const { children } = this.#node;
    const at = children.findIndex(({ move }) => move === next.lastMove);
    const child = children[at] ?? openNode(next.lastMove!);
    if (children === NONE) this.#node.children = [child];
    else if (isMain && at !== 0) {
      this.#node.children = [child].concat(children.filter((other) => other !== child));
    } else if (at < 0) this.#node.children = children.concat(child);
    return new TreeBuilder(next, this, child);
  }

  comment(text: string): void {
    if (this.#node.comments === NONE) this.#node.comments = [text];
    else (this.#node.comments as string[]).push(text);
  }

  mark(mark: MoveMark): void {
    if (this.parent) this.#node.mark = mark;
  }
}
