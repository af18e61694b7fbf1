/** The eight symmetries of a square. Symmetry 0 moves nothing. */
import { ALL, FIRST_WON } from '../../../src/games/ultimate/codes.js';
import { emptyIn, marksIn, ownerOf, undecidedPattern, wonPattern } from '../patterns.js';

export const SYMMETRIES = 8;

const MOVED = changetype<StaticArray<u16>>(memory.data(SYMMETRIES * (ALL + 1) * 2));

export function movedPlace(place: i32, symmetry: i32): i32 {
  const row = symmetry & 1 ? 2 - place / 3 : place / 3;
  const column = symmetry & 2 ? 2 - (place % 3) : place % 3;
  return symmetry & 4 ? column * 3 + row : row * 3 + column;
}

function moved(set: i32, symmetry: i32): i32 {
  return MOVED[symmetry * (ALL + 1) + set];
}

/** A pattern in a symmetry, with this side as side 0. */
export function movedPattern(pattern: i32, symmetry: i32, side: i32): i32 {
  if (pattern >= FIRST_WON) {
    return wonPattern(ownerOf(pattern) ^ side, moved(emptyIn(pattern), symmetry));
  }
  const own = moved(marksIn(pattern, side), symmetry);
  return undecidedPattern(own, moved(marksIn(pattern, side ^ 1), symmetry));
}

for (let symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
  for (let set = 1; set <= ALL; set++) {
    const lowest = 1 << movedPlace(ctz(set), symmetry);
    MOVED[symmetry * (ALL + 1) + set] = <u16>(moved(set & (set - 1), symmetry) | lowest);
  }
}
