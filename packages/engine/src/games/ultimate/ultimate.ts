import { defineGame } from '../../define-game.js';
import type { GameType } from '../../position.js';
import { PLAYING, type Rules, type Seat } from '../../rules.js';
import { drawGrid, MARKS } from '../../text-board.js';
import {
  BOARD_NAMES,
  boardOf,
  expandShorthand,
  moveName,
  moveNumber,
  readMove,
  SIZE,
  swapOrder,
  whyIllegal,
} from './notation.js';
import { canWin, evaluate } from './prospects.js';
import { LINES, placesOf } from './small-board.js';
import {
  apply,
  forcedBoard,
  FREE,
  legalMoves,
  marksOf,
  outcomeOf,
  ownedBy,
  ownerOf,
  playableBoards,
  randomMove,
  startState,
  turnOf,
  type UltimateState,
  type Variant,
} from './state.js';

/** `Position.details` in Ultimate. Small boards are numbered 0 to 8 in reading order. */
export interface UltimateDetails {
  /** The board that the next move must go in. Null when the move is free or the game is over. */
  readonly forcedBoard: number | null;
  /** The boards that the next move may go in. */
  readonly playableBoards: readonly number[];
  /** The seat that won each board, or null. */
  readonly owners: readonly (Seat | null)[];
}

const CENTRE = 4;

function markAt(state: UltimateState, square: number): Seat | null {
  const move = swapOrder(square);
  return [1, 2].find((seat) => marksOf(state, seat, boardOf(move)) & (1 << (move % 9))) ?? null;
}

function details(state: UltimateState): UltimateDetails {
  const playing = outcomeOf(state) === PLAYING;
  return {
    forcedBoard: playing && forcedBoard(state) !== FREE ? forcedBoard(state) : null,
    playableBoards: playing ? placesOf(playableBoards(state)) : [],
    owners: BOARD_NAMES.map((_, board) => ownerOf(state, board)),
  };
}

function draw(state: UltimateState): string {
  const lines = [drawGrid(SIZE, (square) => markAt(state, square), { block: 3 })];
  for (const seat of [1, 2]) {
    const boards = placesOf(ownedBy(state, seat)).map((board) => BOARD_NAMES[board]);
    if (boards.length > 0) lines.push(`${MARKS[seat - 1]} has won: ${boards.join(', ')}`);
  }
  if (outcomeOf(state) === PLAYING) {
    lines.push(`Next board: ${BOARD_NAMES[forcedBoard(state)] ?? 'any'}`);
  }
  return lines.join('\n');
}

const ultimateRules = (variant: Variant): Rules<UltimateState, UltimateDetails> => ({
  seats: 2,
  start: startState,
  copy: (state) => state.slice(),
  turn: turnOf,
  legalMoves,
  apply: (state, move) => apply(variant, state, move),
  outcome: outcomeOf,
  moveName,
  grid: { ...SIZE, at: markAt, number: (square) => moveNumber(swapOrder(square)) },
  readMove: (_, text) => readMove(text),
  expandShorthand,
  whyIllegal,
  randomMove,
  evaluate: (state, seat) => evaluate(variant, state, seat),
  canWin: (state, seat) => canWin(variant, state, seat),
  winningLines: (state) =>
    LINES.filter((line) => line.every((board) => ownerOf(state, board) === outcomeOf(state))).map(
      (line) => line.map((board) => swapOrder(board * 9 + CENTRE)),
    ),
  details,
  draw,
});

/** Ultimate tic-tac-toe. */
export const ultimate: GameType<UltimateDetails> = defineGame({
  name: 'ultimate',
  options: { won: ['open', 'closed'], tiebreak: ['none', 'boards'] },
  rules: ({ won, tiebreak }) =>
    ultimateRules({ wonBoardsClose: won === 'closed', mostBoardsWin: tiebreak === 'boards' }),
});
