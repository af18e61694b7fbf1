import type { Game } from '@inarow/engine';
import type { Level } from '../../../bot-spec.js';
import { minimax } from '../../../bots/minimax.js';
import type { Strategy } from '../../../specialist.js';

const DEPTHS = { easy: 1, medium: 3, hard: 9 };

/**
 * The levels below `max` at plain tic-tac-toe, or else `undefined`. They use no evaluation, which on
 * so small a board would let `easy` and `medium` see further than they should.
 */
export function ticTacToeLevel({ options, seats }: Game, level: Level): Strategy | undefined {
  if (options.size !== '3x3' || seats !== 2 || level === 'max') return undefined;
  return minimax({ depth: DEPTHS[level], leaves: 'blind' });
}
