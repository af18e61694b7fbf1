/** A trait is one side of an attribute: trait `2a + 1` is having bit `a`, and `2a` is lacking it. */
import { membersOf, setOf, SIXTEEN } from './geometry.js';

export const TRAITS = 8;
export const ALL_TRAITS = (1 << TRAITS) - 1;

/** The set of each piece's four traits. */
export const TRAITS_OF = Int32Array.from(SIXTEEN, (piece) =>
  setOf([0, 1, 2, 3].map((attribute) => 2 * attribute + ((piece >> attribute) & 1))),
);

export const hasTrait = (piece: number, trait: number): boolean =>
  ((TRAITS_OF[piece]! >> trait) & 1) === 1;

/** The set of pieces with each trait. */
export const PIECES_WITH = Int32Array.from({ length: TRAITS }, (_, trait) =>
  setOf(SIXTEEN.filter((piece) => hasTrait(piece, trait))),
);

/** For each set of traits, the pieces that have none of them. */
export const PIECES_WITHOUT = Int32Array.from({ length: 1 << TRAITS }, (_, traits) =>
  membersOf(traits).reduce((pieces, trait) => pieces & ~PIECES_WITH[trait]!, 0xffff),
);

/** For each set of traits, the bits of a piece that they depend on. */
export const ATTRIBUTES_OF = Int32Array.from({ length: 1 << TRAITS }, (_, traits) =>
  setOf(membersOf(traits).map((trait) => trait >> 1)),
);
