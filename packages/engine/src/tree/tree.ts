/**
 * A game with its variations. `b2 a1 (a2? a1) c3` is this tree, whose first children are the main line:
 *
 *     '' ── b2 ─┬─ a1 ── c3
 *               └─ a2? ── a1
 *
 * A tree holds no positions, so a large one stays small. It never changes: an edit copies the nodes
 * on one path, and shares the rest.
 */

export const MOVE_MARKS = ['!', '?', '!!', '??', '!?', '?!'] as const;

/** What an annotator thinks of a move, from `!!`, brilliant, to `??`, a blunder. */
export type MoveMark = '!' | '?' | '!!' | '??' | '!?' | '?!';

/** A move in a tree of variations. */
export interface MoveNode {
  /** In written form. It is empty at the root, which stands for the starting position. */
  readonly move: string;
  /** Null if the move has none. */
  readonly mark: MoveMark | null;
  /** The comments that follow the move, without their braces. */
  readonly comments: readonly string[];
  /** The moves that were tried next, each once. The first is the main line. */
  readonly children: readonly MoveNode[];
}

/** The moves from the root to a node. */
export type Path = readonly string[];

export const leaf = (move = ''): MoveNode => ({ move, mark: null, comments: [], children: [] });

export const childOf = ({ children }: MoveNode, move: string): MoveNode | undefined =>
  children.find((child) => child.move === move);

/** The root and the nodes of a path, as far as the tree has them. */
export function nodesAlong(root: MoveNode, path: Path): MoveNode[] {
  const nodes = [root];
  for (const move of path) {
    const child = childOf(nodes.at(-1)!, move);
    if (!child) break;
    nodes.push(child);
  }
  return nodes;
}

export const nodeAt = (root: MoveNode, path: Path): MoveNode | undefined =>
  nodesAlong(root, path)[path.length];

/** The moves that follow a node along its first children. */
export function mainLineOf(node: MoveNode): string[] {
  const moves: string[] = [];
  for (let [at] = node.children; at; [at] = at.children) moves.push(at.move);
  return moves;
}

/** A node and all that follow it, in no promised order. */
export function* nodesOf(root: MoveNode): Generator<MoveNode> {
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    yield node;
    waiting.push(...node.children);
  }
}

const sizes = new WeakMap<MoveNode, number>();

/** How many moves follow a node. After an edit, only the nodes that it copied are counted again. */
export function sizeOf(node: MoveNode): number {
  let size = sizes.get(node);
  if (size === undefined) {
    size = node.children.reduce((sum, child) => sum + 1 + sizeOf(child), 0);
    if (node.children.length > 1) sizes.set(node, size);
  }
  return size;
}
