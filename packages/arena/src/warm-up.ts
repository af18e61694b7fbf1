import { createBot } from '@inarow/ai';
import { newGame, type Game } from '@inarow/engine';
import { openingStepOf } from '@inarow/engine/internal';

/** Loads a bot's code and tables while no clock runs. A spare bot leaves the seed untouched. */
export async function warmUp(spec: string, game: Game): Promise<void> {
  // The first move of a game may need no search, and nor may those of an opening rule.
  let position = newGame(game.spec);
  do position = position.play(position.legalMoves[0]!);
  while (openingStepOf(position) !== null);
  await createBot(spec).chooseMove({ position, time: 1 });
}
