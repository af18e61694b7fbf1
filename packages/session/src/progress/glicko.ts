// Glicko-2, with Lichess's constants. Each game is rated by itself, and a deviation grows with the
// time since the last one instead of by whole rating periods.
import ratePeriod from 'glicko2-lite';

export interface Glicko {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

/** `score` is 1 for a win, a half for a draw and 0 for a loss. */
export interface Outcome extends Omit<Glicko, 'volatility'> {
  readonly score: number;
}

export const UNRATED: Glicko = { rating: 1500, deviation: 500, volatility: 0.09 };

const PROVISIONAL = 110;
const LEAST_DEVIATION = 45;
const MOST_VOLATILITY = 0.1;
const LEAST_RATING = 400;
const TAU = 0.75;
/** The milliseconds of a rating period. */
const PERIOD = 86_400_000 / 0.21436;
/** Rating points for each unit of Glicko-2's own scale. */
const SCALE = 173.7178;

/** One rating period, as Glickman's paper has it. */
export function afterPeriod(before: Glicko, outcomes: readonly Outcome[], tau: number): Glicko {
  const { rating, rd, vol } = ratePeriod(
    before.rating,
    before.deviation,
    before.volatility,
    outcomes.map((outcome) => [outcome.rating, outcome.deviation, outcome.score]),
    { tau },
  );
  return { rating, deviation: rd, volatility: vol };
}

const growthOf = ({ volatility }: Glicko): number => (volatility * SCALE) ** 2;

/** A rating that has gone without a game for `idle` milliseconds. */
export function aged(glicko: Glicko, idle: number): Glicko {
  const grown = Math.sqrt(glicko.deviation ** 2 + (growthOf(glicko) * Math.max(0, idle)) / PERIOD);
  return {
    rating: glicko.rating,
    deviation: Math.min(grown, UNRATED.deviation),
    volatility: glicko.volatility,
  };
}

export const isProvisional = ({ deviation }: Glicko): boolean => deviation >= PROVISIONAL;

/** How long a rating may go without a game before it is provisional. Negative if it is already. */
export const timeEstablished = (glicko: Glicko): number =>
  Math.floor(((PROVISIONAL ** 2 - glicko.deviation ** 2) / growthOf(glicko)) * PERIOD);

/** Both ratings must have been aged to the time of the game. `least` is the bottom of the scale. */
export function afterGame(
  own: Glicko,
  opponent: Glicko,
  score: number,
  least = LEAST_RATING,
): Glicko {
  // A period adds its own growth, which `aged` has dealt with.
  const before = { ...own, deviation: Math.sqrt(own.deviation ** 2 - growthOf(own)) };
  const { rating, deviation, volatility } = afterPeriod(before, [{ ...opponent, score }], TAU);
  return {
    rating: Math.max(rating, least),
    deviation: Math.max(deviation, LEAST_DEVIATION),
    volatility: Math.min(volatility, MOST_VOLATILITY),
  };
}
