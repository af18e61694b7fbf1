import { MoveStack } from '../../src/games/mnk/search/move-stack.js';
import type { PatternBoard } from '../../src/games/mnk/boards/pattern-board.js';
import { patternBoardOf } from '../../src/games/mnk/boards/rule-boards.js';
import { kindsByPattern } from '../../src/games/mnk/evaluation/patterns.js';
import { chanceOf } from '../../src/games/mnk/evaluation/scores.js';
import { NO_WIN, ThreatSearch } from '../../src/games/mnk/two-seats/threat-search.js';
import { Budget } from '../../src/search/budget.js';
import { layoutFor, type PlayedGame } from './games.js';

/** A position of the sort that the search has to guess at. */
export interface Sample {
  /** For each empty square: the kind of the mover's pattern, then of the opponent's. */
  readonly kinds: Int16Array;
  /** How many of the first squares are moves worth a thought. The very first is the best. */
  readonly choices: number;
  /** The mover's expected score. */
  readonly chance: number;
}

/** A position's worth is its own score blended with those that follow, each so much weaker. */
const HINDSIGHT = 0.7;

const kinds = kindsByPattern();

function sampleOf(
  board: PatternBoard,
  threats: ThreatSearch,
  best: number,
  chance: number,
): Sample {
  const { turn, squares, layout } = board;
  const useful = [...squares.keys()].filter((square) => squares[square] !== 0);
  let choices = useful;
  if (board.forks(turn ^ 1) > 0) {
    const moves = new MoveStack(layout.area, 1);
    threats.listDefences(moves);
    choices = Array.from({ length: moves.top }, (_, at) => moves.square(at));
  }
  const order = [...new Set([best, ...choices, ...useful])];
  const both = new Int16Array(2 * order.length);
  order.forEach((square, at) => {
    both[2 * at] = kinds[board.patternOf(square, turn)]!;
    both[2 * at + 1] = kinds[board.patternOf(square, turn ^ 1)]!;
  });
  return { kinds: both, choices: choices.includes(best) ? choices.length : 1, chance };
}

export function samplesOf({ game, opening, turns, result }: PlayedGame): Sample[] {
  const chances: number[] = [];
  let later = (opening.length + turns.length) % 2 === 0 ? result : 1 - result;
  for (const [best, score, played] of turns.toReversed()) {
    const hindsight = best === played ? HINDSIGHT : 0;
    later = hindsight * (1 - later) + (1 - hindsight) * chanceOf(score);
    chances.unshift(later);
  }
  const board = patternBoardOf(layoutFor(game), opening);
  const threats = new ThreatSearch(board, new Budget({ nodes: 100_000 }));
  return turns.flatMap(([best, , played], at) => {
    const quiet = board.fives(0) + board.fives(1) === 0 && threats.byFours() === NO_WIN;
    const samples = quiet ? [sampleOf(board, threats, best, chances[at]!)] : [];
    board.play(played);
    return samples;
  });
}
