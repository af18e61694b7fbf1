// Scores a bot against `random`, from both seats. `inarow arena` does this with error bars.
import { createBot } from '@inarow/ai';
import { newGame, playGame } from '@inarow/engine';

const GAMES = 20;

let points = 0;
for (let seed = 0; seed < GAMES; seed++) {
  const [bot, random] = [createBot('mcts:nodes=500', { seed }), createBot('random', { seed })];
  const seat = (seed % 2) + 1;
  const players = seat === 1 ? [bot, random] : [random, bot];
  const { outcome } = await playGame({ position: newGame('quarto'), players });
  if (outcome?.winner === seat) points += 1;
  else if (outcome?.winner === null) points += 0.5;
}
console.log(`${points} of ${GAMES}`);
