import { defineGame } from '../../define-game.js';
import type { GameType } from '../../position.js';
import { DRAW, PLAYING, type Rules } from '../../rules.js';
import { drawGrid } from '../../text-board.js';
import { moveName, readMove, whyIllegal } from './notation.js';
import { PIECE_NAMES, traitWords } from './pieces.js';
import { canAnyoneWin, evaluate } from './prospects.js';
import {
  apply,
  copyState,
  freshLines,
  inTray,
  legalMoves,
  sharedTraits,
  SIZE,
  startState,
  variantOf,
  type QuartoState,
  type Variant,
} from './state.js';

/** `Position.details` in Quarto. */
export interface QuartoDetails {
  /** The piece that the seat to move must place, or null when it must give one. */
  readonly inHand: string | null;
  /** The pieces that have not been given yet. */
  readonly tray: readonly string[];
  /** What the pieces of each of `Position.winningLines` share, such as `tall` and `solid`. */
  readonly shared: readonly (readonly string[])[];
}

const PIECES_TO_A_LINE = 8;

const pieceAt = ({ cells }: QuartoState, square: number): string | null =>
  PIECE_NAMES[cells[square]!] ?? null;

function details(variant: Variant, state: QuartoState): QuartoDetails {
  const won = state.outcome !== PLAYING && state.outcome !== DRAW;
  return {
    inHand: PIECE_NAMES[state.inHand] ?? null,
    tray: PIECE_NAMES.filter((_, piece) => inTray(state, piece)),
    shared: (won ? freshLines(variant, state) : []).map((line) =>
      traitWords(sharedTraits(state.cells, line)),
    ),
  };
}

function draw(variant: Variant, state: QuartoState): string {
  const { inHand, tray } = details(variant, state);
  const lines = [drawGrid(SIZE, (square) => pieceAt(state, square), { cellWidth: 4 })];
  if (inHand) lines.push(`In hand: ${inHand}`);
  for (let first = 0; first < tray.length; first += PIECES_TO_A_LINE) {
    const pieces = tray.slice(first, first + PIECES_TO_A_LINE).join(' ');
    lines.push(`${first === 0 ? 'Tray:' : '     '} ${pieces}`);
  }
  return lines.join('\n');
}

const quartoRules = (variant: Variant): Rules<QuartoState, QuartoDetails> => ({
  seats: 2,
  start: startState,
  copy: copyState,
  turn: (state) => state.turn,
  legalMoves,
  apply: (state, move) => apply(variant, state, move),
  outcome: (state) => state.outcome,
  moveName,
  grid: { ...SIZE, at: pieceAt, number: String },
  readMove,
  whyIllegal: (state, move) => whyIllegal(variant, state, move),
  evaluate: (state, seat) => evaluate(variant, state, seat),
  canWin: (state) => canAnyoneWin(variant, state),
  winningLines: (state) => freshLines(variant, state).map((line) => [...line]),
  details: (state) => details(variant, state),
  draw: (state) => draw(variant, state),
});

/** Quarto, Blaise Müller's game. */
export const quarto: GameType<QuartoDetails> = defineGame({
  name: 'quarto',
  options: { blocks: ['off', 'on'], call: ['auto', 'manual'] },
  rules: ({ blocks, call }) => quartoRules(variantOf(blocks === 'on', call === 'manual')),
});
