import type { Position } from '@inarow/engine';
import { COLOURS, fillMarkers, positionOf, type Preset } from '@inarow/session';
import type { Look } from './boards/board.js';

/** Players who are known by their markers alone, for pictures and lessons. */
export const USUAL_LOOKS: readonly Look[] = fillMarkers(COLOURS.map(() => '')).map(
  (marker, at) => ({ name: marker, marker, colour: COLOURS[at]! }),
);

const COVER_MOVES: Readonly<Record<string, string>> = {
  tictactoe: 'b2 a2 a3 c1 c3 b3 a1',
  ultimate: '42 24 41 14 40 03 38 82 26 62 20 04 47 72 25 52 28 85 57 70 07 75 53 32',
  quarto: 'TWCH a4 SBQH c4 TBQD d3 SWCD b3 TWQD b1 SBCD d1 TBCH a2 SWQH c2',
  gomoku:
    'h8 i9 i7 g9 h9 h7 j8 g8 g10 f7 i10 e6 d5 g7 e7 g6 g5 f6 h6 k9 i5 j4 f11 e12 h11 h10 j6 k5 k7 l6',
};

/** A game under way, to stand for a preset in a menu. */
export const coverOf = ({ setup: { game } }: Preset): Position =>
  positionOf({ game, moves: COVER_MOVES[game] ?? '' });
