/** Each edit gives a new tree, or the same one if it changes nothing. */
import { childOf, leaf, nodesAlong, type MoveNode, type Path } from './tree.js';

function withChild(parent: MoveNode, child: MoveNode): MoveNode {
  const { children } = parent;
  const at = children.findIndex(({ move }) => move === child.move);
  if (children[at] === child) return parent;
  return { ...parent, children: at < 0 ? [...children, child] : children.with(at, child) };
}

/** Changes the node at the end of a path. Moves that the tree lacks are added as its last variations. */
export function changedAt(
  root: MoveNode,
  path: Path,
  change: (node: MoveNode) => MoveNode,
): MoveNode {
  const nodes = nodesAlong(root, path);
  for (const move of path.slice(nodes.length - 1)) nodes.push(leaf(move));
  const changed = change(nodes.pop()!);
  return nodes.reduceRight((child, parent) => withChild(parent, child), changed);
}

export const withLine = (root: MoveNode, path: Path): MoveNode =>
  changedAt(root, path, (node) => node);

/** Removes the last move of a path, and all that follows it. */
export const withoutLine = (root: MoveNode, path: Path): MoveNode =>
  changedAt(root, path.slice(0, -1), (parent) => ({
    ...parent,
    children: parent.children.filter(({ move }) => move !== path.at(-1)),
  }));

function withFirst(parent: MoveNode, child: MoveNode): MoveNode {
  if (parent.children[0] === child) return parent;
  const others = parent.children.filter(({ move }) => move !== child.move);
  return { ...parent, children: [child, ...others] };
}

/** Lifts a variation by one level: where the path last branches off, it becomes the first choice. */
export function promoted(root: MoveNode, path: Path): MoveNode {
  const nodes = nodesAlong(root, path);
  const fork = nodes.findLastIndex((node, at) => at > 0 && nodes[at - 1]!.children[0] !== node);
  if (fork < 0) return root;
  return changedAt(root, path.slice(0, fork - 1), (parent) =>
    withFirst(parent, childOf(parent, path[fork - 1]!)!),
  );
}

/** Makes a path the start of the main line. */
export const withMainLine = (root: MoveNode, path: Path): MoveNode =>
  nodesAlong(withLine(root, path), path).reduceRight((child, parent) => withFirst(parent, child));
