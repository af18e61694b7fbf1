import { InarowError } from '../errors.js';
import { startsRound } from '../move-numbers.js';
import { firstOf, playListed, type Position } from '../position.js';
import { LIMITS } from '../syntax/limits.js';
import { printable, quote } from '../text.js';
import { MOVE_MARKS, sizeOf, type MoveNode } from '../tree/tree.js';
import { escapeComment } from './comment-text.js';

const unwritable = (problem: string): Error =>
  new InarowError('bad-argument', `cannot write the record: ${problem}`);

/** Whatever is written must read back, so anything that would not is refused. */
export function demand(holds: boolean, problem: string): void {
  if (!holds) throw unwritable(problem);
}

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
      const text = comment.split('\n').map(printable).join('\n');
      this.words.push(`{${this.#escapes ? escapeComment(text) : text}}`);
    }
  }

  /** What follows a node, for `length` moves at most. */
  line(from: Place, parent: MoveNode, length = Infinity): void {
    for (let left = length; left > 0 && parent.children.length > 0; left--) {
      const [main, ...others] = parent.children as [MoveNode, ...MoveNode[]];
      const next = this.#move(from, main);
      // Moves past the end of the game are a variation that repeats its last move.
      if (left === 1 && main.children.length > 0) {
        others.unshift({ ...main, mark: null, comments: [] });
      }
      for (const other of others) {
        this.line(this.#move(from, other, '('), other);
        this.words.push(`${this.words.pop()})`);
      }
      [from, parent] = [next, main];
    }
  }

  #move({ position, number }: Place, node: MoveNode, bracket = ''): Place {
    const { move, mark } = node;
    const played = playListed(position, move);
    if (!played.ok) throw unwritable(`${quote(move)} in a variation: ${played.error.message}`);
    if (mark && !MOVE_MARKS.includes(mark)) throw unwritable(`${quote(mark)} is not a mark`);
    const isNumbered = startsRound(position);
    const next = { position: played.value, number: number + Number(isNumbered) };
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
  demand(sizeOf(tree) <= LIMITS.treeMoves, `it has more than ${LIMITS.treeMoves} moves`);
  const writer = new MoveWriter(escapes);
  writer.comments(tree);
  writer.line({ position: firstOf(last), number: 0 }, tree, last.moves.length);
  return writer.words;
}
