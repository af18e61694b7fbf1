import { createBot } from '@inarow/ai';
import { newGame } from '@inarow/engine';
import type { BotJob } from './bot-job.js';

/** The seed is drawn here and is in no record, so a player cannot work out the bot's reply. */
export default async function chooseMove({
  game,
  board,
  moves,
  level,
  time,
}: BotJob): Promise<string> {
  return createBot(level).chooseMove({ position: newGame(game, { board, moves }), time });
}
