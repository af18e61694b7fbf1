import type { MoveNode } from '@inarow/engine';
import { childOf } from '@inarow/engine/internal';

/** The moves and comments of two trees from one position. The first keeps its order and its marks. */
export function mergedTrees(own: MoveNode, other: MoveNode): MoveNode {
  const shared = own.children.map((child) => {
    const copy = childOf(other, child.move);
    return copy ? mergedTrees(child, copy) : child;
  });
  return {
    move: own.move,
    mark: own.mark ?? other.mark,
    comments: [...own.comments, ...other.comments.filter((text) => !own.comments.includes(text))],
    children: [...shared, ...other.children.filter(({ move }) => !childOf(own, move))],
  };
}
