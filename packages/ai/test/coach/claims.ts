// What a move is said to do, in any game's terms.
import { plainEffect } from './effects.js';
import { gomokuClaims } from './gomoku-claims.js';
import { grammar } from './grammar.js';
import { quartoClaims } from './quarto-claims.js';
import { ultimateClaims } from './ultimate-claims.js';

const BY_GAME = {
  mnk: grammar(gomokuClaims, plainEffect),
  quarto: grammar(quartoClaims, plainEffect),
  ultimate: grammar(ultimateClaims, plainEffect),
};

/** What follows "it". */
export const effect = (text, scene) =>
  (BY_GAME[scene.position.game.name] ?? plainEffect)(text, scene);
