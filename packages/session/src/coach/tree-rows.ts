/** A tree of moves as a list that both apps can draw: each variation is a row, indented under its line. */
import type { MoveMark, MoveNode, Position } from '@inarow/engine';
import {
  isCommand,
  mainLineOf,
  nodeAt,
  nodesAlong,
  sizeOf,
  startsRound,
  type Path,
} from '@inarow/engine/internal';

export interface TreeMove {
  /** The moves from the start up to this one, for `Explorer.goTo`. */
  readonly path: Path;
  /** The path as text. It stays the same for as long as the move is in the tree. */
  readonly key: string;
  /** `3.` before a turn of seat 1, `3...` at the start of a row, and otherwise empty. */
  readonly number: string;
  readonly move: string;
  readonly mark: MoveMark | null;
  /** The user's text. Empty if there is none. */
  readonly comment: string;
  readonly isCurrent: boolean;
  /** How many moves follow this one and are not listed. Going to it lists them. */
  readonly folded: number;
}

export interface TreeRow {
  /** 0 for the main line. A line goes on in another row after its variations. */
  readonly depth: number;
  readonly moves: readonly TreeMove[];
}

/** In a larger tree, only the line that is on show is unfolded. */
const MOST_UNFOLDED = 300;
/** And of the variations of that line, only those this near to the current move are listed. */
const NEAR = 3;

export const commentOn = ({ comments }: MoveNode): string =>
  comments
    .filter((comment) => !isCommand(comment))
    .map((comment) => comment.trim())
    .join('\n');

/** Where a move is played from. Whose turn it is decides its number. */
interface Place {
  readonly position: Position;
  readonly path: Path;
  readonly number: number;
}

const numberAt = ({ position, number }: Place): number => number + Number(startsRound(position));

class Lister {
  readonly rows: TreeRow[] = [];
  readonly #current: Path;
  /** The line on show: up to the current move, and on from it by first children. */
  readonly #shown: ReadonlySet<MoveNode>;
  readonly #isSmall: boolean;

  constructor(root: MoveNode, current: Path) {
    const ahead = mainLineOf(nodeAt(root, current)!);
    this.#current = current;
    this.#shown = new Set(nodesAlong(root, [...current, ...ahead]));
    this.#isSmall = sizeOf(root) <= MOST_UNFOLDED;
  }

  /** Lists the first of some moves as a line, with the others as its variations. */
  line(from: Place, choices: readonly MoveNode[], depth: number): void {
    let row: TreeMove[] | null = null;
    while (choices.length > 0) {
      const node = choices[0]!;
      const isOpen = this.#isSmall || this.#shown.has(node);
      if (!row) this.rows.push({ depth, moves: (row = []) });
      row.push(this.#entry(from, node, row.length === 0, isOpen ? 0 : sizeOf(node)));
      for (const other of choices.slice(1)) {
        const isNear = Math.abs(from.path.length - this.#current.length) <= NEAR;
        if (!this.#isSmall && !isNear && !this.#shown.has(other)) continue;
        this.line(from, [other], depth + 1);
        row = null;
      }
      if (!isOpen) return;
      const position = from.position.play(node.move);
      from = { position, path: [...from.path, node.move], number: numberAt(from) };
      choices = node.children;
    }
  }

  #entry(from: Place, node: MoveNode, startsRow: boolean, folded: number): TreeMove {
    const path = [...from.path, node.move];
    const isFirst = startsRound(from.position) && from.position.turn === 1;
    return {
      path,
      key: path.join(' '),
      number: isFirst || startsRow ? `${numberAt(from)}${isFirst ? '.' : '...'}` : '',
      move: node.move,
      mark: node.mark,
      comment: commentOn(node),
      isCurrent: path.length === this.#current.length && this.#shown.has(node),
      folded,
    };
  }
}

/** The rows of a tree that begins at `start`. Their number does not grow with a large tree. */
export function treeRows(start: Position, root: MoveNode, current: Path): TreeRow[] {
  const lister = new Lister(root, current);
  lister.line({ position: start, path: [], number: 0 }, root.children, 0);
  return lister.rows;
}
