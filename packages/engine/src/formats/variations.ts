/** The variations of a text that inarow did not write, in which brackets may also hold a remark or a slip. */
import { attempt } from '../errors.js';
import type { ReadWarning } from '../records/record.js';
import { LIMITS, nestedTooDeep, tooManyMoves } from '../syntax/limits.js';
import type { MoveToken } from '../syntax/tokens.js';
import { Cuts } from './warnings.js';

/** Refuses a game that is past the limits, before any of its moves is played. */
export function requireWithinLimits(tokens: readonly MoveToken[]): void {
  let [depth, moves] = [0, 0];
  for (const { kind, line } of tokens) {
    if (kind === 'move' && ++moves > LIMITS.treeMoves) throw tooManyMoves(line);
    if (kind === '(' && ++depth > LIMITS.treeDepth) throw nestedTooDeep(line);
    if (kind === ')') depth--;
  }
}

/** The last move that is in no variation. */
export function lastMainMove(tokens: readonly MoveToken[]): MoveToken | undefined {
  let depth = 0;
  return tokens.findLast(({ kind }) => {
    depth += Number(kind === ')') - Number(kind === '(');
    return kind === 'move' && depth === 0;
  });
}

/** Passes on what stands in brackets, and skips the rest of a variation that cannot be followed. */
export class VariationReader {
  readonly #add: (token: MoveToken) => void;
  readonly #cuts = new Cuts();
  #depth = 0;
  #skipped: { readonly depth: number; readonly isOpen: boolean } | undefined;

  /** `add` throws if it refuses a token. */
  constructor(add: (token: MoveToken) => void) {
    this.#add = add;
  }

  get warnings(): ReadWarning[] {
    return this.#cuts.warnings;
  }

  /** False for a token of the main line, which is left to the caller. */
  takes(token: MoveToken): boolean {
    if (token.kind === '(') this.#depth++;
    if (this.#depth === 0) return false;
    if (!this.#skipped) this.#tryToAdd(token);
    else if (token.kind === ')' && this.#depth === this.#skipped.depth) {
      if (this.#skipped.isOpen) this.#add(token);
      this.#skipped = undefined;
    }
    if (token.kind === ')') this.#depth--;
    return true;
  }

  #tryToAdd(token: MoveToken): void {
    const added = attempt(() => this.#add(token));
    if (added.ok) return;
    if (added.error.code === 'too-large') throw added.error;
    this.#cuts.add('a move that cannot be played', added.error.message);
    this.#skipped = { depth: this.#depth, isOpen: token.kind !== '(' };
  }
}
