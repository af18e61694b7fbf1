import { createBot } from '@inarow/ai';
import { newGame, type Game } from '@inarow/engine';

/** Loads a bot's code and tables while no clock runs. A spare bot leaves the seed untouched. */
export async function warmUp(spec: string, game: Game): Promise<void> {
  // The first move of a game may need no search.
  const start = newGame(game.spec);
  await createBot(spec).chooseMove({ position: start.play(start.legalMoves[0]!), time: 1 });
}
