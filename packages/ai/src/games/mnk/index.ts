import type { Specialist } from '../../specialist.js';
import { ticTacToeLevel } from './tictactoe.js';

export const specialist: Specialist = { level: ticTacToeLevel };
