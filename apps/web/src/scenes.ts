import type { Position } from '@inarow/engine';
import { COLOURS, fillMarkers, positionOf, sampleOf, type Scene } from '@inarow/session';
import type { Look } from './boards/board.js';

/** Players who are known by their markers alone, for pictures and lessons. */
export const USUAL_LOOKS: readonly Look[] = fillMarkers(COLOURS.map(() => '')).map(
  (marker, at) => ({ name: marker, marker, colour: COLOURS[at]! }),
);

const COVERS: Readonly<Record<string, Scene>> = {
  tictactoe: { game: 'tictactoe', moves: 'b2 a3 c3 a1 a2 c2 b1' },
  'mnk:size=5,k=4': { game: 'mnk:size=5,k=4', moves: 'c3 b4 c2 c4 d4 b2 d3 b3 b5' },
  'ultimate:won=closed': {
    game: 'ultimate:won=closed',
    moves:
      'a6 c8 i5 h4 d2 b5 d6 b8 d5 b4 e1 f1 h1 f2 i6 h7 f3 g7 c2 g4 b2 f4 i2 h5 d4 a1 a2 c6 i8 i4 g2 b6 d9 a9',
  },
  quarto: {
    game: 'quarto',
    moves: 'TWCH a4 SBQH c4 TBQD d3 SWCD b3 TWQD b1 SBCD d1 TBCH a2 SWQH c2',
  },
  gomoku: {
    game: 'gomoku',
    moves:
      'h8 i9 i7 g9 h9 h7 j8 g8 g10 f7 i10 e6 d5 g7 e7 g6 g5 f6 h6 k9 i5 j4 f11 e12 h11 h10 j6 k5 k7 l6',
  },
  renju: { game: 'renju', moves: 'f8 i9 g8 f9 h7 j10 m13 k11 h6 l12' },
};

/** A game under way, to stand for its spec in a menu. */
export const coverOf = (game: string): Position =>
  Object.hasOwn(COVERS, game) ? positionOf(COVERS[game]!) : sampleOf(game);
