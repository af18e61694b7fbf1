import { printable } from '@inarow/engine/internal';
import type { TreeMove, TreeRow } from '@inarow/session/coach';
import { cut, widthOf } from '../../draw/text.js';

/** A piece of text on a line of the tree. A column is left free on each side of it. */
export interface TreeWord {
  readonly x: number;
  readonly text: string;
  readonly kind: 'move' | 'aside';
  /** The move that a click on it goes to. */
  readonly move: TreeMove;
}

export interface TreeLine {
  readonly depth: number;
  /** The rules that show how deep the line lies. `├` begins a variation. */
  readonly guide: string;
  readonly words: TreeWord[];
}

/** The comment panel has the rest. */
const COMMENT_START = 120;

function asidesOf({ comment, folded }: TreeMove, width: number): string[] {
  const start = printable(comment.slice(0, COMMENT_START));
  return [comment && `{${cut(start, width - 2)}}`, folded > 0 && `+${folded}`].filter(
    (text): text is string => !!text,
  );
}

/** The rows of a tree, broken into lines of a width. */
export function layOutTree(rows: readonly TreeRow[], width: number): TreeLine[] {
  const lines: TreeLine[] = [];
  /** The last move so far at each depth. A row that follows on from it is no new variation. */
  const ends: string[] = [];
  for (const { depth, moves } of rows) {
    const rules = depth > 0 ? ` ${'╎'.repeat(Math.min(depth, Math.floor(width / 3)))}` : '';
    const goesOn = moves[0]!.path.slice(0, -1).join(' ') === ends[depth];
    ends[depth] = moves.at(-1)!.key;
    lines.push({ depth, guide: goesOn ? rules : rules.replace(/╎$/, '├'), words: [] });
    const left = rules.length + 1;
    let x = left;
    const add = (text: string, kind: TreeWord['kind'], move: TreeMove): void => {
      if (x > left && x + widthOf(text) >= width) {
        lines.push({ depth, guide: rules, words: [] });
        x = left;
      }
      lines.at(-1)!.words.push({ x, text, kind, move });
      x += widthOf(text) + 1;
    };
    for (const move of moves) {
      add(`${move.number}${move.move}${move.mark ?? ''}`, 'move', move);
      for (const aside of asidesOf(move, width - left - 1)) add(aside, 'aside', move);
    }
  }
  return lines;
}
