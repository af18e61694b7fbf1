import type { MnkDetails, Position } from '@inarow/engine';
import { openingStepOf, sideOfSeat } from '@inarow/engine/internal';
import type { Search } from '../../../search/budget.js';
import { goalAfter, type Goal, type PuzzleKit } from '../../puzzles/kit.js';
import { carelessPlayers } from './careless-players.js';
import { forcingMoves, motifsIn } from './motifs.js';
import { StrictSearch } from './strict-search.js';
import { Tally } from './tally.js';
import { ThreatSearch } from './threat-search.js';

type Board = Position<MnkDetails>;

/** An opening gives a player at most this many stones beyond one for each turn. */
const HEAD_START = 2;
/** Playing a move on a position costs about as much as this many nodes. */
const MOVE_COST = 20;
/** Setting a search up costs about as much as this many looks at the board. */
const SET_UP_LOOKS = 4;

/** Tries every move for as long as the opening rule decides which are legal. */
function* forcesInOpening(position: Board, goal: Goal): Search<boolean> {
  const isChoosing = openingStepOf(position) === 'choose';
  if (goal.turns === 0 || (!isChoosing && goal.turns + HEAD_START < position.details.k)) {
    return false;
  }
  const attacks = position.turn === goal.hero;
  for (const move of position.legalMoves) {
    if (goal.budget.spend(MOVE_COST)) yield;
    if (goal.budget.stopped) return false;
    const next = position.play(move);
    if ((yield* forces(next, goalAfter(next, goal))) === attacks) return attacks;
  }
  return !attacks;
}

function* forces(position: Board, goal: Goal): Search<boolean> {
  const { hero, turns } = goal;
  if (position.outcome) return position.outcome.winner === hero;
  if (openingStepOf(position)) return yield* forcesInOpening(position, goal);
  if (turns === 0) return false;
  const tally = new Tally(position);
  if (goal.budget.spend(SET_UP_LOOKS * tally.cost)) yield;
  const Searcher = tally.rule === 'freestyle' ? ThreatSearch : StrictSearch;
  const search = new Searcher(tally, sideOfSeat(position, hero)!, goal);
  return yield* position.turn === hero ? search.attack(turns) : search.defend(turns);
}

export const kit: PuzzleKit = { forces, carelessPlayers, forcingMoves, motifsIn };
