/** Joins the changes that two windows made to one tree. Where they clash, no note is lost. */
import type { MoveNode } from '@inarow/engine';
import { childOf, leaf } from '@inarow/engine/internal';

const areEqual = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((text, at) => text === b[at]);

const movesOf = ({ children }: MoveNode): string[] => children.map(({ move }) => move);

/** Whether a node holds a move, a mark or a comment that `base` lacks. */
const addsTo = (node: MoveNode, base: MoveNode | undefined): boolean =>
  node !== base &&
  (base === undefined ||
    (node.mark !== null && node.mark !== base.mark) ||
    node.comments.some((comment) => !base.comments.includes(comment)) ||
    node.children.some((child) => addsTo(child, childOf(base, child.move))));

function mergedComments(base: MoveNode, mine: MoveNode, theirs: MoveNode): readonly string[] {
  if (areEqual(theirs.comments, base.comments)) return mine.comments;
  const kept = theirs.comments.filter(
    (comment) => mine.comments.includes(comment) || !base.comments.includes(comment),
  );
  const added = mine.comments.filter(
    (each) => !base.comments.includes(each) && !kept.includes(each),
  );
  return [...kept, ...added];
}

/** A line that one side deleted stays if the other side has added to it. */
function mergedChild(
  base: MoveNode | undefined,
  mine: MoveNode | undefined,
  theirs: MoveNode | undefined,
): MoveNode | [] {
  if (mine && theirs) return merged(base ?? leaf(mine.move), mine, theirs);
  const only = (mine ?? theirs)!;
  return addsTo(only, base) ? only : [];
}

/** `theirs`, with whatever `mine` changed since `base`. */
export function merged(base: MoveNode, mine: MoveNode, theirs: MoveNode): MoveNode {
  if (mine === base) return theirs;
  if (theirs === base) return mine;
  const [before, own, other] = [movesOf(base), movesOf(mine), movesOf(theirs)];
  const isMyOrder = areEqual(other, before) || (before.length > 0 && own[0] !== before[0]);
  const moves = new Set(isMyOrder ? [...own, ...other] : [...other, ...own]);
  return {
    move: mine.move,
    mark: mine.mark === base.mark ? theirs.mark : mine.mark,
    comments: mergedComments(base, mine, theirs),
    children: [...moves].flatMap((move) =>
      mergedChild(childOf(base, move), childOf(mine, move), childOf(theirs, move)),
    ),
  };
}

/** `own`, with the moves, marks and comments that only `copy` has. It is `own` itself if there are none. */
export function completed(own: MoveNode, copy: MoveNode): MoveNode {
  const children = [
    ...own.children.map((child) => completed(child, childOf(copy, child.move) ?? leaf())),
    ...copy.children.filter(({ move }) => !childOf(own, move)),
  ];
  const mark = own.mark ?? copy.mark;
  const added = copy.comments.filter((comment) => !own.comments.includes(comment));
  const isSame =
    mark === own.mark &&
    added.length === 0 &&
    children.every((child, at) => child === own.children[at]);
  return isSame ? own : { ...own, mark, comments: [...own.comments, ...added], children };
}
