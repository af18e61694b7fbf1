import { InarowError, seededRandom, type Position } from '@inarow/engine';
import { analyse } from '../analyse.js';
import { safestMove } from '../search/tactics.js';
import { hintFrom, type Hint } from './hint-words.js';
import { quickWin } from './puzzles/best-play.js';
import type { Names } from './tutor.js';

export interface HintOptions {
  readonly position: Position;
  readonly names?: Names | undefined;
  readonly time?: number | undefined;
  readonly nodes?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

const DEFAULT_TIME = 1000;

export async function hint({ position, names, nodes, time, signal }: HintOptions): Promise<Hint> {
  if (position.outcome)
    throw new InarowError('game-over', 'the game is over: there is no move left');
  time ??= nodes === undefined ? DEFAULT_TIME : undefined;
  const win = await quickWin(position);
  if (win) return hintFrom(position, win, names);
  // Loading the game's search must not use up the time, on however slow a machine.
  await analyse({ position, nodes: 1 });
  const { best, value, winIn } = await analyse({
    position,
    time,
    nodes,
    signal,
    lines: 1,
    seed: 1,
  });
  // The position's value, and not the move's: a proven draw may be only the best move so far.
  const move = value ? best! : safestMove(position, best!, seededRandom(1));
  return hintFrom(position, { move, value, winIn }, names);
}
