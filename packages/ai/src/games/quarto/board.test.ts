import { expect, test } from 'vitest';
import { randomGame, winsThisTurn } from '../../../test/positions.js';
import { canWin, QUARTOS } from '../../../test/quarto.js';
import { after, boardOf, isPlacing, moveName, movesOf } from './board.js';
import { quietPieces, winningSquares } from './board.js';

test.each(QUARTOS)('the board follows the engine through random games of %s', (spec) => {
  for (let seed = 0; seed < 12; seed++) {
    for (const position of randomGame(spec, seed)) {
      const board = boardOf(position);
      const names = (moves) => moves.map((move) => moveName(position.game, board, move));
      const legal = position.legalMoves.filter((move) => move !== 'quarto');
      expect(names(movesOf(board))).toEqual(legal);
      if (isPlacing(board)) {
        const wins = legal.filter((move) => winsThisTurn(position, move));
        expect(names(winningSquares(board))).toEqual(wins);
      } else if (!position.legalMoves.includes('quarto')) {
        const quiet = legal.filter((move) => !canWin(position.play(move)));
        expect(names(quietPieces(board))).toEqual(quiet);
      }
      const move = movesOf(board).find((each) => !winningSquares(board).includes(each));
      const next = move === undefined ? null : position.play(names([move])[0]);
      if (next && !next.outcome) expect(after(board, move)).toEqual(boardOf(next));
    }
  }
});
