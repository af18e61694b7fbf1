import type { GameRecord, MoveMark, MoveNode } from '@inarow/engine';
import { changedAt, treeOf, withLine, withTree } from '@inarow/engine/internal';
import type { MoveReport, Report } from './report.js';

/** The reviewed move's node, with its mark and its reason. A mark of the annotator's own stays. */
function judged(node: MoveNode, { sign, text, why }: MoveReport): MoveNode {
  const comment = `${text} ${why}`;
  return {
    ...node,
    mark: node.mark ?? ((sign || null) as MoveMark | null),
    comments: node.comments.includes(comment) ? node.comments : [...node.comments, comment],
  };
}

/**
 * A record with what its review found: a mark on each mistake, the reason as a comment, and the
 * better line as a variation. The record's own comments and variations come first.
 */
export function annotated(record: GameRecord, report: Report): GameRecord {
  const { moves } = record.position;
  const told = report.moves.filter(({ better }) => better !== null);
  if (told.length === 0) return record;
  let tree = treeOf(record);
  for (const move of told) {
    const before = moves.slice(0, move.index);
    tree = changedAt(tree, [...before, move.move], (node) => judged(node, move));
    tree = withLine(tree, [...before, ...move.betterLine]);
  }
  // The game itself stays as it was, even if its record goes on past its last move.
  const { comments } = withTree(record, tree);
  return { ...record, comments: comments.filter(({ after }) => after <= moves.length), tree };
}
