/**
 * The user's rating, "My level" and the progress page, which both apps show.
 *
 * @packageDocumentation
 */
export { SCALE_TEXT } from '../setup/scale.js';
export {
  ProgressBoard,
  type GameProgress,
  type ProgressState,
  type Weakness,
} from './progress-board.js';
export {
  botRating,
  evenSetup,
  ratingNews,
  ratingText,
  readRatings,
  setupAtMyLevel,
  type RatingPoint,
  type UserRating,
} from './ratings.js';
