import type { Seat } from '../../rules.js';
import { ALL_TRAITS, traitsOf } from './pieces.js';
import { inTray, NONE, type QuartoState, type Variant } from './state.js';

const ABOUT_TO_WIN = 0.99;
const PARITY_EDGE = 0.04;

/** Calls `visit` for each unfinished group, with its empty squares and what its pieces share. */
function forOpenGroups(
  { groups }: Variant,
  { cells }: QuartoState,
  visit: (gaps: number, traits: number) => void,
): void {
  for (const group of groups) {
    let gaps = 0;
    let traits = ALL_TRAITS;
    for (const square of group) {
      if (cells[square] === NONE) gaps++;
      else traits &= traitsOf(cells[square]!);
    }
    if (gaps > 0) visit(gaps, traits);
  }
}

/** Whether enough pieces of one kind are left to fill some group. Either seat might do it. */
export function canAnyoneWin(variant: Variant, state: QuartoState): boolean {
  const supply = Array<number>(8).fill(0);
  for (let piece = 0; piece < 16; piece++) {
    if (!inTray(state, piece) && piece !== state.inHand) continue;
    for (let trait = 0; trait < 8; trait++) supply[trait]! += (traitsOf(piece) >> trait) & 1;
  }
  let possible = state.callable;
  forOpenGroups(variant, state, (gaps, traits) => {
    possible ||= supply.some((pieces, trait) => (traits >> trait) & 1 && pieces >= gaps);
  });
  return possible;
}

function scoreOfMover(variant: Variant, state: QuartoState): number {
  if (state.callable) return ABOUT_TO_WIN;
  let winningTraits = 0;
  forOpenGroups(variant, state, (gaps, traits) => {
    if (gaps === 1) winningTraits |= traits;
  });
  if (winningTraits === 0) return 0.5;

  const giving = state.inHand === NONE;
  if (!giving && traitsOf(state.inHand) & winningTraits) return ABOUT_TO_WIN;
  let safePieces = 0;
  for (let piece = 0; piece < 16; piece++) {
    if (inTray(state, piece) && (traitsOf(piece) & winningTraits) === 0) safePieces++;
  }
  if (giving && safePieces === 0) return 1 - ABOUT_TO_WIN;
  // Seats give the safe pieces in turn, so an odd number leaves the opponent without one.
  return safePieces % 2 === 1 ? 0.5 + PARITY_EDGE : 0.5 - PARITY_EDGE;
}

export function evaluate(variant: Variant, state: QuartoState, seat: Seat): number {
  const score = scoreOfMover(variant, state);
  return seat === state.turn ? score : 1 - score;
}
