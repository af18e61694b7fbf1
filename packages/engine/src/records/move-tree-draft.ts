import type { Position } from '../position.js';
import { errorAt, LIMITS, nestedTooDeep, tooManyMoves, valueAt } from '../syntax/limits.js';
import { markOf, playWord } from '../syntax/move-list.js';
import type { MoveToken } from '../syntax/tokens.js';
import { TreeBuilder } from '../tree/builder.js';
import { commentsAlong, holdsMoreThan } from './record-tree.js';
import type { GameRecord } from './record.js';

interface OpenVariation {
  /** Where reading goes on after it. */
  readonly resumeAt: TreeBuilder;
  readonly line: number;
  /** Comments that come before its first move, and are given to that move. Null after it. */
  waiting: string[] | null;
}

/** The moves of a record that is still being read. As in PGN, `( ... )` replaces the move before it. */
export class MoveTreeDraft {
  readonly #root: TreeBuilder;
  readonly #open: OpenVariation[] = [];
  #place: TreeBuilder;
  #count = 0;

  constructor(start: Position) {
    this.#root = this.#place = new TreeBuilder(start);
  }

  /** The end of the line that is being read. */
  get position(): Position {
    return this.#place.position;
  }

  get isInVariation(): boolean {
    return this.#open.length > 0;
  }

  /** A result means nothing to the moves, and is passed over. */
  add({ kind, text, line }: MoveToken): void {
    if (kind === 'move') this.#play(text, line);
    else if (kind === 'comment') this.comment(text);
    else if (kind === '(') this.#openVariation(line);
    else if (kind === ')') this.#closeVariation(line);
  }

  #play(word: string, line: number): void {
    const last = valueAt(line, playWord(this.position, word));
    // One word can be several squares, run together.
    const steps: Position[] = [];
    for (let at = last; at !== this.position; at = at.previous!) steps.unshift(at);
    for (const step of steps) this.#place = this.#place.add(step, !this.isInVariation);
    this.#count += steps.length;
    if (this.#count > LIMITS.treeMoves) throw tooManyMoves(line);
    const mark = markOf(word);
    if (mark) this.#place.mark(mark);
    const variation = this.#open.at(-1);
    for (const text of variation?.waiting ?? []) this.#place.comment(text);
    if (variation) variation.waiting = null;
  }

  comment(text: string): void {
    const waiting = this.#open.at(-1)?.waiting;
    if (waiting) waiting.push(text);
    else this.#place.comment(text);
  }

  #openVariation(line: number): void {
    const { parent } = this.#place;
    if (!parent || this.#open.at(-1)?.waiting) {
      throw errorAt(line, 'the variation "(" has no move before it to replace');
    }
    if (this.#open.length === LIMITS.treeDepth) throw nestedTooDeep(line);
    this.#open.push({ resumeAt: this.#place, line, waiting: [] });
    this.#place = parent;
  }

  #closeVariation(line: number): void {
    const variation = this.#open.pop();
    if (!variation) throw errorAt(line, '")" closes no variation');
    this.#place = variation.resumeAt;
    for (const text of variation.waiting ?? []) this.#place.comment(text);
  }

  finish(): Pick<GameRecord, 'position' | 'comments' | 'tree'> {
    const unclosed = this.#open.at(-1);
    if (unclosed) throw errorAt(unclosed.line, 'the variation "(" is never closed');
    const [{ position }, tree] = [this, this.#root.node];
    const comments = commentsAlong(tree, position.moves);
    return { position, comments, ...(holdsMoreThan(tree, position.moves) && { tree }) };
  }
}
