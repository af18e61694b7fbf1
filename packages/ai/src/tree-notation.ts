import { PLAYING, type Rules } from '@inarow/engine';
import { stateAfter } from './search/kernel.js';

/** One node of a printed tree: a seat's unbroken run of moves. */
export interface Turn {
  readonly moves: readonly number[];
  /** The state after them. */
  readonly state: unknown;
  /** What stands before the player in the node, such as `b2`. */
  readonly label: string;
}

/** How a game's tree is written. */
export interface TreeNotation {
  /** Marks a turn that wins. */
  readonly win: string;
  /** Whether the tree from here should be shown whole, even if it is larger than usual. */
  isShownWhole?(rules: Rules, state: unknown): boolean;
  /** The turns that can be played, in the order in which they are printed. */
  turns(rules: Rules, state: unknown): Iterable<Turn>;
}

function* turnsFrom(rules: Rules, from: unknown, before: readonly number[] = []): Iterable<Turn> {
  for (const move of rules.legalMoves(from)) {
    const moves = [...before, move];
    const state = stateAfter(rules, from, move);
    if (rules.outcome(state) === PLAYING && rules.turn(state) === rules.turn(from)) {
      yield* turnsFrom(rules, state, moves);
    } else {
      yield { moves, state, label: moves.map((played) => rules.moveName(played)).join(' ') };
    }
  }
}

/** A turn is written as its moves: `<b2,C>`, and `<b2,U,!>` for a win. */
export const generalNotation: TreeNotation = { win: '!', turns: turnsFrom };
