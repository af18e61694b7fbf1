// A player is an object with one method. This one looks one move ahead for each side.
import { createBot } from '@inarow/ai';
import { newGame, playGame, type Player, type Position } from '@inarow/engine';

const winningMove = (position: Position): string | undefined =>
  position.legalMoves.find((move) => position.play(move).outcome?.winner === position.turn);

const careful: Player = {
  chooseMove: ({ position }) =>
    winningMove(position) ??
    position.legalMoves.find((move) => !winningMove(position.play(move))) ??
    position.randomMove(),
};

const end = await playGame({
  position: newGame('tictactoe'),
  players: [careful, createBot('hard', { seed: 1 })],
});
const winner = end.outcome?.winner;
console.log(`${end}\n${winner ? `Seat ${winner} wins` : 'Draw'}`);
