/**
 * The user's rating, "My level" and the progress page, which both apps show.
 *
 * @packageDocumentation
 */
export {
  ProgressBoard,
  SCALE_TEXT,
  type GameProgress,
  type ProgressState,
  type Weakness,
} from './progress-board.js';
export {
  botRating,
  ratingNews,
  ratingText,
  setupAtMyLevel,
  type RatingPoint,
  type UserRating,
} from './ratings.js';
