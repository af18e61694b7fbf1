/** A record gives its main line as `position` and `comments`, and everything else as `tree`. */
import { unwrap } from '../errors.js';
import { firstOf } from '../position.js';
import { playMoves } from '../syntax/move-list.js';
import { withMainLine } from '../tree/edits.js';
import { leaf, mainLineOf, nodesAlong, type MoveNode, type Path } from '../tree/tree.js';
import { resultOnBoard, type Comment, type GameRecord, type RecordInput } from './record.js';

export const commentsAlong = (tree: MoveNode, path: Path): Comment[] =>
  nodesAlong(tree, path).flatMap(({ comments }, after) =>
    comments.map((text) => ({ after, text })),
  );

/** Whether a tree holds more than the moves of a path and their comments. */
export const holdsMoreThan = (tree: MoveNode, path: Path): boolean =>
  nodesAlong(tree, path).some(
    ({ mark, children }, at) => mark !== null || children.length > Number(at < path.length),
  );

/**
 * The whole tree of a record. Its `position` and `comments` decide the main line, so a record that
 * was played on keeps its variations. The tree may go on past the last move, as after a resignation.
 */
export function treeOf({ position, comments = [], tree = leaf() }: RecordInput): MoveNode {
  const nodes = nodesAlong(withMainLine(tree, position.moves), position.moves);
  const texts = nodes.map((): string[] => []);
  for (const { after, text } of comments) texts[after]?.push(text);
  return nodes
    .map((node, at): MoveNode => ({ ...node, comments: texts[at]! }))
    .reduceRight((child, parent) => ({ ...parent, children: parent.children.with(0, child) }));
}

/**
 * The record with another tree from the same start. A result that is not the board's stays for as
 * long as the main line leads through the position in which it came about.
 */
export function withTree(record: GameRecord, tree: MoveNode): GameRecord {
  const line = mainLineOf(tree);
  const { moves } = record.position;
  // Moves after the end are written as a variation of the last move, so there has to be one.
  const canGoOn = moves.length > 0 || line.length === 0;
  const keepsEnding =
    record.result !== null && canGoOn && moves.every((move, at) => line[at] === move);
  const position = keepsEnding
    ? record.position
    : unwrap(playMoves(firstOf(record.position), line));
  return {
    position,
    result: keepsEnding ? record.result : resultOnBoard(position),
    termination: keepsEnding ? record.termination : null,
    tags: record.tags,
    comments: commentsAlong(tree, position.moves),
    ...(holdsMoreThan(tree, position.moves) && { tree }),
  };
}
