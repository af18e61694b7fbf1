// A game of your own has positions, records, perft and the general bots in a program, too.
import { createBot } from '@inarow/ai';
import { checkGame, perft, playGame } from '@inarow/engine';
import connectFour from '../games/connect-four.js';

checkGame(connectFour);
console.log(`${perft(connectFour.start(), 7)} ways to play 7 moves`);

const end = await playGame({
  position: connectFour.start(),
  players: [createBot('mcts:nodes=2000', { seed: 1 }), createBot('random', { seed: 1 })],
});
console.log(`${end}\nSeat ${end.outcome?.winner} wins after ${end.moves.join(' ')}`);
