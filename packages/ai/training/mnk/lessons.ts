import { chanceOf } from '../../src/games/mnk/evaluation/chance.js';
import { NO_WIN } from '../../src/games/mnk/evaluation/scores.js';
import { PatternSearch } from '../../src/games/mnk/two-seats/pattern-search.js';
import { Budget } from '../../src/search/budget.js';
import { layoutFor, marksAfter, type PlayedGame } from './games.js';

/** A position of the sort that the search has to guess at. */
export interface Lesson {
  /** How many stones are on the board. */
  readonly stones: number;
  readonly best: number;
  /** The answers to a fork, if there is one. */
  readonly defences: readonly number[];
  /** The mover's expected score. */
  readonly chance: number;
}

/** A position's worth is its own score blended with those that follow, each so much weaker. */
const HINDSIGHT = 0.7;

function chancesIn({ opening, turns, result }: PlayedGame): number[] {
  const chances: number[] = [];
  let later = (opening.length + turns.length) % 2 === 0 ? result : 1 - result;
  for (const [best, score, played] of turns.toReversed()) {
    const hindsight = best === played ? HINDSIGHT : 0;
    later = hindsight * (1 - later) + (1 - hindsight) * chanceOf(score);
    chances.unshift(later);
  }
  return chances;
}

/** Each quiet position of a game, with the search standing in it until the next is asked for. */
export function* lessonsIn(game: PlayedGame): Generator<[Lesson, PatternSearch]> {
  const { opening, turns } = game;
  const chances = chancesIn(game);
  const search = PatternSearch.open(layoutFor(game.game), marksAfter(opening), new Budget());
  const { core } = search;
  for (const [at, [best, , played]] of turns.entries()) {
    if (core.fives(0) + core.fives(1) === 0 && core.byFours() === NO_WIN) {
      const stones = opening.length + at;
      yield [{ stones, best, defences: search.defences(), chance: chances[at]! }, search];
    }
    core.play(played);
  }
  search.close();
}
