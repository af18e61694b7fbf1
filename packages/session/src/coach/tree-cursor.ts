import type { MoveNode, Position } from '@inarow/engine';
import { historyOf, mainLineOf, nodeAt, nodesAlong, type Path } from '@inarow/engine/internal';

/** A place in a tree of moves. It remembers the line that it came back along. */
export class TreeCursor {
  #tree: MoveNode;
  /** The positions of the line that was last walked, from the start on. */
  #line: Position[];
  #at: number;

  /** The tree has to hold the moves of `last`. */
  constructor(tree: MoveNode, last: Position) {
    this.#tree = tree;
    this.#line = historyOf(last);
    this.#at = this.#line.length - 1;
  }

  get tree(): MoveNode {
    return this.#tree;
  }

  /** Where the new tree lacks the current move, the cursor goes back to the last one that it has. */
  set tree(tree: MoveNode) {
    this.#tree = tree;
    this.#line.length = nodesAlong(tree, this.#line.at(-1)!.moves).length;
    this.#at = Math.min(this.#at, this.#line.length - 1);
  }

  get start(): Position {
    return this.#line[0]!;
  }

  get position(): Position {
    return this.#line[this.#at]!;
  }

  get path(): Path {
    return this.position.moves;
  }

  get node(): MoveNode {
    return nodeAt(this.#tree, this.path)!;
  }

  /** The path to the end of the line: the way that the cursor came back, and then first children. */
  get end(): Path {
    const { moves } = this.#line.at(-1)!;
    return [...moves, ...mainLineOf(nodeAt(this.#tree, moves)!)];
  }

  /** The path to the next or previous alternative at the last fork, or null. It wraps round. */
  beside(direction: 1 | -1): Path | null {
    const nodes = nodesAlong(this.#tree, this.path);
    const fork = nodes.slice(0, -1).findLastIndex(({ children }) => children.length > 1);
    if (fork < 0) return null;
    const { children } = nodes[fork]!;
    const next = (children.indexOf(nodes[fork + 1]!) + direction) % children.length;
    return [...this.path.slice(0, fork), children.at(next)!.move];
  }

  /** Goes as far along a path as the tree does. */
  goTo(path: Path): void {
    this.#at = nodesAlong(this.#tree, path).length - 1;
    for (const [at, move] of path.slice(0, this.#at).entries()) {
      if (this.#line[at + 1]?.lastMove === move) continue;
      this.#line.splice(at + 1, Infinity, this.#line[at]!.play(move));
    }
  }
}
