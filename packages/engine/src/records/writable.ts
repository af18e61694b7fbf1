/** What the writers of a tree share. Whatever is written must read back, so all else is refused. */
import { attempt, InarowError } from '../errors.js';
import { playListed, type Position } from '../position.js';
import { CommentBudget, LIMITS } from '../syntax/limits.js';
import { quote } from '../text.js';
import { MOVE_MARKS, nodesOf, sizeOf, type MoveNode } from '../tree/tree.js';
import { escapeComment } from './comment-text.js';

const unwritable = (problem: string): Error =>
  new InarowError('bad-argument', `cannot write the record: ${problem}`);

export function demand(holds: boolean, problem: string): void {
  if (!holds) throw unwritable(problem);
}

/** `last` is the end of the game that the tree belongs to. */
export function requireWritable(last: Position, tree: MoveNode): void {
  const hasMove = last.previous !== null || tree.children.length === 0;
  demand(hasMove, 'its tree has moves, but its position has none');
  demand(sizeOf(tree) <= LIMITS.treeMoves, `it has more than ${LIMITS.treeMoves} moves`);
  const budget = new CommentBudget();
  const counted = attempt(() => {
    for (const { comments } of nodesOf(tree)) {
      for (const comment of comments) budget.add(escapeComment(comment).length, 0);
    }
  });
  if (!counted.ok) throw unwritable(counted.error.message);
}

export function positionAfter(position: Position, { move, mark }: MoveNode): Position {
  const played = playListed(position, move);
  if (!played.ok) throw unwritable(`${quote(move)} in a variation: ${played.error.message}`);
  if (mark && !MOVE_MARKS.includes(mark)) throw unwritable(`${quote(mark)} is not a mark`);
  return played.value;
}

/**
 * The next move of a line, and then its variations. If it is the game's last, any moves after it are
 * a variation that repeats it.
 */
export function branchesAfter({ children }: MoveNode, isLast: boolean): [MoveNode, ...MoveNode[]] {
  const [main, ...others] = children as [MoveNode, ...MoveNode[]];
  const goesOn = isLast && main.children.length > 0;
  return [main, ...(goesOn ? [{ ...main, mark: null, comments: [] }] : []), ...others];
}
