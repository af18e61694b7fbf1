import { InarowError, mnk, quarto, ultimate, type Game } from '@inarow/engine';
import { ANY, supports } from '../game-type.js';
import type { Level } from '../level.js';
import { skillAt, type Calibration } from './calibration.js';
import { CALIBRATIONS } from './calibrations.js';

/** One game's scale of ratings, on which `random` is 0 and 400 points are odds of ten to one. */
export interface Ladder {
  /** The highest rating that `ladder:rating=N` accepts. */
  readonly top: number;
  /** The ratings of the levels that have been measured. */
  readonly levels: Readonly<Partial<Record<Level, number>>>;
}

/** From this many squares on, a board plays more like gomoku than like 9x9. */
const WIDE_AREA = 144;

export type MeasuredBoard = 'tictactoe' | 'mnk:size=5,k=4' | 'mnk:size=9,k=5' | 'gomoku';

/** The measured board that is most like that of a game of k in a row. */
export function nearestBoard({ options, squares }: Game): MeasuredBoard {
  const k = Number(options.k);
  const [height, width] = [squares.length, squares[0]!.length];
  if (k === 3) return 'tictactoe';
  if (k === 4 || Math.min(width, height) < k + 2) return 'mnk:size=5,k=4';
  return width * height < WIDE_AREA ? 'mnk:size=9,k=5' : 'gomoku';
}

function calibrationOf(game: Game): Calibration | null {
  const lines = { size: ANY, k: ANY, players: ['2'], rule: ANY, opening: ANY } as const;
  if (supports({ type: mnk, options: lines }, game)) return CALIBRATIONS[nearestBoard(game)];
  if (supports({ type: ultimate, options: { won: ANY, tiebreak: ANY } }, game)) {
    return CALIBRATIONS[game.options.won === 'closed' ? 'ultimate:won=closed' : 'ultimate'];
  }
  const isQuarto = supports({ type: quarto, options: { blocks: ANY, call: ANY } }, game);
  return isQuarto ? CALIBRATIONS.quarto : null;
}

/** A game's ladder. Null unless it is a built-in game for two seats. */
export function ladderOf(game: Game): Ladder | null {
  const calibration = calibrationOf(game);
  return calibration && { top: calibration.rungs.at(-1)!, levels: { ...calibration.levels } };
}

/** The skill that plays a game at a rating, by default half the top. Throws if there is none. */
export function skillFor(game: Game, rating?: number): number {
  const calibration = calibrationOf(game);
  if (!calibration) {
    const cause =
      game.seats === 2
        ? `is measured only for the built-in games, not for ${game.name}`
        : `plays only games for two players, not for ${game.seats}`;
    const advice = 'choose another player, such as medium';
    throw new InarowError('unknown-player', `ladder ${cause}; ${advice}`);
  }
  const top = calibration.rungs.at(-1)!;
  if (rating !== undefined && rating > top) {
    const problem = `rating=${rating} is above the ladder of ${game.spec}`;
    throw new InarowError('bad-option', `${problem}, whose top is ${top}`);
  }
  return skillAt(calibration, rating ?? top / 2);
}
