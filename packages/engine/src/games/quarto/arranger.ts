import { DRAW } from '../../rules.js';
import type { Arranger } from '../../set-up/arranger.js';
import { quote } from '../../text.js';
import { PIECE_NAMES, readPiece } from './pieces.js';
import type { QuartoDetails } from './quarto.js';
import { NONE, sharedTraits, startState, variantOf } from './state.js';

export const quartoArranger: Arranger = {
  fields: ['hand'],
  pieces: { length: 4, read: (text) => PIECE_NAMES[readPiece(text) ?? NONE] },

  fieldsOf(position): Record<string, string> {
    const { inHand } = position.details as QuartoDetails;
    return inHand ? { hand: inHand } : {};
  },

  arrange({ options }, { cells, turn, fields: { hand = 'none' } }) {
    const state = startState();
    state.cells.set(cells.map((cell) => PIECE_NAMES.indexOf(String(cell))));
    state.inHand = readPiece(hand) ?? NONE;
    const given = [...state.cells, state.inHand].filter((piece) => piece !== NONE);
    for (const piece of given) state.tray &= ~(1 << piece);
    state.turn = turn ?? (given.length % 2) + 1;

    if (hand !== 'none' && state.inHand === NONE) {
      const letters = 'one letter each of S/T, W/B, C/Q and H/D, as in TBQD';
      return { state, problem: `hand=${quote(hand)} is not a piece; use ${letters}` };
    }
    const twice = given.find((piece, at) => given.indexOf(piece) < at);
    if (twice !== undefined) {
      const where = twice === state.inHand ? 'both in hand and on the board' : 'on the board twice';
      return {
        state,
        problem: `${PIECE_NAMES[twice]} is ${where}, but there is one of each piece`,
      };
    }
    // Where a line has to be called, one that stands on the board was missed and no longer counts.
    const { groups } = variantOf(options.blocks === 'on', false);
    const lines = groups.filter(
      (group) => options.call !== 'manual' && sharedTraits(state.cells, group) !== 0,
    );
    if (lines.length === 0) {
      if (!state.cells.includes(NONE)) state.outcome = DRAW;
      return { state, problem: null };
    }
    const last = lines[0]!.find((square) => lines.every((line) => line.includes(square)));
    if (last === undefined) {
      return { state, problem: 'there are more winning lines than one move can make' };
    }
    if (state.inHand !== NONE) {
      return { state, problem: 'a line has ended the game, so no piece can be in hand' };
    }
    return { state: { ...state, lastSquare: last, outcome: state.turn }, problem: null };
  },
};
