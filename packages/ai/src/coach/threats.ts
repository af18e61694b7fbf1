// Kept apart from the tutors, so that a game screen can mark threats without loading their words.
import type { MnkDetails, Position } from '@inarow/engine';
import { seatsOf } from '../search/kernel.js';
import { familyOf, type Family } from './families.js';
import { winningSquares } from './games/mnk-runs.js';
import { threats as quartoThreats } from './games/quarto-facts.js';
import { threats as ultimateThreats } from './games/ultimate-facts.js';
import { decisiveMoves } from './turns.js';
import type { Threat } from './tutor.js';

const mnkThreats = (position: Position<MnkDetails>): Threat[] =>
  seatsOf(position.game.rules).flatMap((seat) =>
    winningSquares(position, seat).map((move) => ({ move, seat, kind: 'wins' as const })),
  );

const FINDERS: Readonly<Record<Family, { find(position: Position): Threat[] }>> = {
  mnk: { find: mnkThreats },
  ultimate: { find: ultimateThreats },
  quarto: { find: quartoThreats },
  general: { find: decisiveMoves },
};

/** The moves that win or lose something at once. */
export const threatsOf = (position: Position): Threat[] =>
  position.outcome ? [] : FINDERS[familyOf(position.game)].find(position);
