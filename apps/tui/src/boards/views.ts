import { quarto, ultimate, type Game } from '@inarow/engine';
import { addedGame } from '@inarow/session';
import { addedBoard } from './added.js';
import type { BoardView } from './board.js';
import { gridBoard } from './mnk.js';
import { quartoBoard } from './quarto.js';
import { ultimateBoard } from './ultimate.js';

const VIEWS: Readonly<Record<string, BoardView>> = {
  [ultimate.name]: ultimateBoard,
  [quarto.name]: quartoBoard,
};

export const viewOf = (game: Game): BoardView =>
  addedGame(game) ? addedBoard : (VIEWS[game.name] ?? gridBoard);
