import type { Position, Random } from '@inarow/engine';
import { drawSeed, historyOf, openingStepOf } from '@inarow/engine/internal';
import type { Level } from '../../bot-spec.js';
import { createBot } from '../../create-bot.js';

export type Chooser = (position: Position) => string | Promise<string>;

/** A game that goes on for longer than this may never end. */
const LONGEST_GAME = 1000;

/** The levels' moves, one level for each seat. */
export function levelPlayers(levels: readonly Level[], random: Random): Chooser {
  const bots = levels.map((level) => createBot(level, { seed: drawSeed(random) }));
  return (position) => bots[position.turn! - 1]!.chooseMove({ position });
}

/** Plays a game. Gives the positions in which a turn began after any opening rule, the last first. */
export async function turnsOfAGame(start: Position, choose: Chooser): Promise<Position[]> {
  let end = start;
  for (let moves = 0; !end.outcome && moves < LONGEST_GAME; moves++) {
    end = end.play(await choose(end));
  }
  return historyOf(end)
    .slice(start.moves.length)
    .filter((at) => !at.outcome && at.previous?.turn !== at.turn && !openingStepOf(at))
    .reverse();
}
