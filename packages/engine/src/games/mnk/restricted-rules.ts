import { pick } from '../../random.js';
import { DRAW, PLAYING, type Rules, type Seat } from '../../rules.js';
import { listOf } from '../../text.js';
import type { ForbiddenPoint, MnkDetails } from './details.js';
import { foulAt } from './forbidden.js';
import { BLACK, EMPTY, otherSide, type Side } from './line-rule.js';
import {
  centreOf,
  CHOICES,
  isInZone,
  isSwap,
  stepOf,
  swapTurn,
  zoneSide,
  type OpeningState,
} from './opening.js';
import { plainRules } from './plain-rules.js';
import { copyState, emptySquares, mark, sideToMove, type MnkState, type Shape } from './state.js';

type State = MnkState & OpeningState;

/** It also gives a seat's side, since with two of each the mapping is its own inverse. */
const seatOf = ({ black }: State, side: Side): Seat => (black === 1 ? side : otherSide(side));

const copy = ({ cells, marks, shift, lastSquare, outcome, black, extended }: State): State => ({
  cells: cells.slice(),
  marks,
  shift,
  lastSquare,
  outcome,
  black,
  extended,
});

/** Says why a point is forbidden, and by which lines. */
export function whyForbidden({ square, reason, lines }: ForbiddenPoint): string {
  const made = `${reason === 'overline' ? 'an' : 'a'} ${reason}`;
  const stones = lines.map((line) => line.join('-'));
  return `${square} is forbidden for Black: it makes ${made}, ${listOf(stones, 'and')}`;
}

/** The kernel of a game for two in which renju or an opening rule limits the moves. */
export function restrictedRules(shape: Shape): Rules<State, MnkDetails> {
  const { rule, opening } = shape;
  const plain = plainRules(shape);
  const area = shape.width * shape.height;
  const [TAKE_BLACK, TAKE_WHITE, MORE] = [area, area + 1, area + 2];
  const moveName = (move: number): string =>
    move < area ? plain.moveName(move) : CHOICES[move - area]!;

  const turn = (state: State): Seat =>
    state.black === null ? swapTurn(state) : seatOf(state, sideToMove(shape, state));

  const choices = ({ extended }: State): number[] =>
    opening === 'swap2' && !extended ? [TAKE_BLACK, TAKE_WHITE, MORE] : [TAKE_BLACK, TAKE_WHITE];

  const facesFouls = (state: State): boolean =>
    rule === 'renju' && sideToMove(shape, state) === BLACK;

  function forbiddenAt({ cells }: State, square: number): ForbiddenPoint | null {
    const foul = foulAt(shape, cells, square);
    if (!foul) return null;
    const lines = foul.lines.map((line) => line.map(moveName));
    return { square: moveName(square), reason: foul.reason, lines };
  }

  /** With k=3, the five stones of swap2 could win before anyone owns them. */
  function wouldWin(state: State, square: number): boolean {
    const next = copyState(state);
    mark(shape, next, square);
    return next.outcome > 0;
  }

  function whyNotPlaced(state: State, square: number): string | null {
    const step = stepOf(opening, state);
    if (step === 'centre' && square !== centreOf(shape)) {
      return `the ${opening} opening starts in the centre, on ${moveName(centreOf(shape))}`;
    }
    if (step === 'outside' && isInZone(shape, opening, square)) {
      const side = zoneSide(opening);
      return `${moveName(square)} is too near: in the ${opening} opening, Black's second stone goes outside the central ${side}x${side} square`;
    }
    if (step === 'extend' && wouldWin(state, square)) {
      return `${moveName(square)} would win before the colours are chosen`;
    }
    const forbidden = facesFouls(state) && forbiddenAt(state, square);
    return forbidden ? whyForbidden(forbidden) : null;
  }

  function whyIllegal(state: State, move: number): string | null {
    if (stepOf(opening, state) === 'choose') {
      if (choices(state).includes(move)) return null;
      return `a colour has to be chosen first; play ${listOf(choices(state).map(moveName), 'or')}`;
    }
    if (move < area) return plain.whyIllegal(state, move) ?? whyNotPlaced(state, move);
    return state.black === null
      ? `a stone has to be placed before ${moveName(move)} can be chosen`
      : 'the colours are already chosen; play a square';
  }

  const isOpen = (state: State, square: number): boolean =>
    state.cells[square] === EMPTY && whyNotPlaced(state, square) === null;

  const legalMoves = (state: State): number[] =>
    stepOf(opening, state) === 'choose'
      ? choices(state)
      : emptySquares(state).filter((square) => isOpen(state, square));

  function apply(state: State, move: number): void {
    if (move === MORE) state.extended = true;
    else if (move >= area) state.black = move === TAKE_BLACK ? turn(state) : 3 - turn(state);
    else {
      mark(shape, state, move);
      if (state.outcome > 0) state.outcome = seatOf(state, state.outcome);
      if (state.outcome !== PLAYING || !facesFouls(state)) return;
      // There is no passing.
      if (!state.cells.some((_, square) => isOpen(state, square))) state.outcome = DRAW;
    }
  }

  return {
    ...plain,
    start: () => ({ ...plain.start(), black: isSwap(opening) ? null : 1, extended: false }),
    copy,
    turn,
    legalMoves,
    apply,
    moveName,
    whyIllegal,
    readMove(state, text) {
      const choice = isSwap(opening) ? CHOICES.findIndex((name) => name === text) : -1;
      if (choice >= 0) return area + choice;
      const square = plain.readMove(state, text);
      const wantsChoice = typeof square === 'string' && stepOf(opening, state) === 'choose';
      return wantsChoice ? whyIllegal(state, 0)! : square;
    },
    expandShorthand: (state, text) =>
      (stepOf(opening, state) === 'choose' &&
        text !== '' &&
        CHOICES.find((name) => name.startsWith(text))) ||
      text,
    randomMove(state, random) {
      const guess = plain.randomMove(state, random);
      return whyIllegal(state, guess) === null ? guess : pick(random, legalMoves(state));
    },
    canWin: (state, seat) => state.black === null || plain.canWin(state, seatOf(state, seat)),
    evaluate: (state, seat) =>
      state.black === null ? 0.5 : plain.evaluate(state, seatOf(state, seat)),
    details: (state) => ({
      ...plain.details(state),
      ...(rule === 'renju' && {
        forbidden: emptySquares(state).flatMap((square) => forbiddenAt(state, square) ?? []),
      }),
      ...(opening !== 'free' && { step: stepOf(opening, state) }),
      ...(isSwap(opening) && { black: state.black }),
    }),
  };
}
