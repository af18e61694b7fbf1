import { startsRound } from '../move-numbers.js';
import { firstOf, type Position } from '../position.js';
import { printableLines } from '../text.js';
import type { MoveNode } from '../tree/tree.js';
import { escapeComment } from './comment-text.js';
import { branchesAfter, positionAfter, requireWritable } from './writable.js';

/** A position in a line, with the number of its round of turns. */
interface Place {
  readonly position: Position;
  readonly number: number;
}

class MoveWriter {
  readonly words: string[] = [];
  readonly #escapes: boolean;

  constructor(escapes: boolean) {
    this.#escapes = escapes;
  }

  comments({ comments }: MoveNode): void {
    for (const comment of comments) {
      const text = printableLines(comment);
      this.words.push(`{${this.#escapes ? escapeComment(text) : text}}`);
    }
  }

  /** What follows a node, for `length` moves at most. */
  line(from: Place, parent: MoveNode, length = Infinity): void {
    for (let left = length; left > 0 && parent.children.length > 0; left--) {
      const [main, ...others] = branchesAfter(parent, left === 1);
      const next = this.#move(from, main);
      for (const other of others) {
        this.line(this.#move(from, other, '('), other);
        this.words.push(`${this.words.pop()})`);
      }
      [from, parent] = [next, main];
    }
  }

  #move({ position, number }: Place, node: MoveNode, bracket = ''): Place {
    const { move, mark } = node;
    const isNumbered = startsRound(position);
    const next = { position: positionAfter(position, node), number: number + Number(isNumbered) };
    const dots = isNumbered && position.turn === 1 ? '.' : '...';
    const label = isNumbered || bracket ? `${next.number}${dots} ` : '';
    // The call is also spelt `quarto!`, so a sign that means nothing tells the mark from that.
    const signs = move === 'quarto' && mark === '!' ? '#!' : (mark ?? '');
    this.words.push(`${bracket}${label}${next.position.lastMove}${signs}`);
    this.comments(node);
    return next;
  }
}

/** The moves, comments and variations of a tree whose game ends at `last`, in order. */
export function moveWords(last: Position, tree: MoveNode, escapes: boolean): string[] {
  requireWritable(last, tree);
  const writer = new MoveWriter(escapes);
  writer.comments(tree);
  writer.line({ position: firstOf(last), number: 0 }, tree, last.moves.length);
  return writer.words;
}
