import { kindsByPattern } from '../../src/games/mnk/evaluation/patterns.js';
import type { Core } from '../../src/games/mnk/two-seats/core.js';
import { layoutFor, type PlayedGame } from './games.js';
import { lessonsIn, type Lesson } from './lessons.js';

/** A lesson as the weights of patterns see it. */
export interface Sample {
  /** For each empty square: the kind of the mover's pattern, then of the opponent's. */
  readonly kinds: Int16Array;
  /** How many of the first squares are moves worth a thought. The very first is the best. */
  readonly choices: number;
  /** The mover's expected score. */
  readonly chance: number;
}

const kinds = kindsByPattern();

function sampleOf(core: Core, area: number, { best, defences, chance }: Lesson): Sample {
  const turn = core.turn.value;
  const useful = [...Array(area).keys()].filter(
    (square) => core.patternOf(square, 0) + core.patternOf(square, 1) > 0,
  );
  const choices = defences.length > 0 ? defences : useful;
  const order = [...new Set([best, ...choices, ...useful])];
  const both = new Int16Array(2 * order.length);
  order.forEach((square, at) => {
    both[2 * at] = kinds[core.patternOf(square, turn)]!;
    both[2 * at + 1] = kinds[core.patternOf(square, turn ^ 1)]!;
  });
  return { kinds: both, choices: choices.includes(best) ? choices.length : 1, chance };
}

export const samplesOf = (game: PlayedGame): Sample[] =>
  Array.from(lessonsIn(game), ([lesson, { core }]) =>
    sampleOf(core, layoutFor(game.game).area, lesson),
  );
