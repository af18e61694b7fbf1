import { logistic } from '../../../search/logistic.js';
import { SCORE_SCALE } from './scores.js';

export const chanceOf = (score: number): number => logistic(score / SCORE_SCALE);
