import type { Rules } from './rules.js';
import { listOf, quote } from './text.js';

const MOST_MOVES_LISTED = 16;

function matchLegalName(rules: Rules, state: unknown, text: string): number | string {
  const moves = rules.legalMoves(state);
  const names = moves.map((move) => rules.moveName(move));
  const index = names.findIndex((name) => name.toLowerCase() === text);
  if (index >= 0) return moves[index]!;
  const hint =
    names.length <= MOST_MOVES_LISTED ? `choose ${listOf(names, 'or')}` : `try ${names[0]}`;
  return `${quote(text)} is not a legal move; ${hint}`;
}

/** The legal move that lower-case `text` names in a game that goes on, or why there is none. */
export function readLegalMove(rules: Rules, state: unknown, text: string): number | string {
  if (!rules.readMove) return matchLegalName(rules, state, text);
  const move = rules.readMove(state, text);
  if (typeof move === 'string') return move;
  if (rules.whyIllegal) return rules.whyIllegal(state, move) ?? move;
  return matchLegalName(rules, state, rules.moveName(move).toLowerCase());
}
