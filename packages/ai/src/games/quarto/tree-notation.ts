import { PLAYING, type QuartoDetails, type Rules } from '@inarow/engine';
import { PIECE_NAMES } from '@inarow/engine/internal';
import { stateAfter } from '../../search/kernel.js';
import type { TreeNotation, Turn } from '../../tree-notation.js';

/** Stands for no square or no piece. */
const NONE = 16;
/** The tree from five empty squares has at most 37,305 nodes. From six it can have over a million. */
const MOST_EMPTY_IN_WHOLE_TREE = 5;

const isCall = (rules: Rules, move: number): boolean => rules.moveName(move) === 'quarto';
const pieceNumber = (name: string | undefined): number => (name ? PIECE_NAMES.indexOf(name) : NONE);
const detailsOf = (rules: Rules, state: unknown): QuartoDetails =>
  rules.details!(state) as QuartoDetails;

/** A turn that ends the game gives nothing, and is shown once, with the lowest piece left. */
const lastTurn = (rules: Rules, state: unknown, moves: number[], square: number): Turn => ({
  moves,
  state,
  label: `${square},${pieceNumber(detailsOf(rules, state).tray[0])}`,
});

/** The ways to end a turn after its placement, which is `placed` on `square`. */
function endings(rules: Rules, state: unknown, placed: number[], square: number): Turn[] {
  if (rules.outcome(state) !== PLAYING) return [lastTurn(rules, state, placed, square)];
  const moves = rules.legalMoves(state);
  const call = moves.find((move) => isCall(rules, move));
  if (call !== undefined) {
    return [lastTurn(rules, stateAfter(rules, state, call), [...placed, call], square)];
  }
  return moves.map((give) => ({
    moves: [...placed, give],
    state: stateAfter(rules, state, give),
    label: `${square},${pieceNumber(rules.moveName(give))}`,
  }));
}

function turns(rules: Rules, state: unknown): Turn[] {
  if (detailsOf(rules, state).inHand === null) return endings(rules, state, [], NONE);
  return rules.legalMoves(state).flatMap((move) => {
    // The kernel's number for a placement is that of its square.
    const square = isCall(rules, move) ? NONE : move;
    return endings(rules, stateAfter(rules, state, move), [move], square);
  });
}

function isShownWhole(rules: Rules, state: unknown): boolean {
  const { tray, inHand } = detailsOf(rules, state);
  return tray.length + (inHand === null ? 0 : 1) <= MOST_EMPTY_IN_WHOLE_TREE;
}

/** A turn is `<square,piece given,who>` in numbers, and `Q!` marks a win. */
export const treeNotation: TreeNotation = { win: 'Q!', isShownWhole, turns };
