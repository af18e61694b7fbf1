import { InarowError, seededRandom, type Position } from '@inarow/engine';
import { analyse } from '../analyse.js';
import type { Verdict } from '../analysis.js';
import { safestMove } from '../search/tactics.js';
import { hintFrom, type Hint } from './hint-words.js';
import { quickLoss, quickWin } from './puzzles/best-play.js';
import type { Names } from './tutor.js';
import { threatsOf } from './threats.js';

export interface HintOptions {
  readonly position: Position;
  readonly names?: Names | undefined;
  readonly time?: number | undefined;
  readonly nodes?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

const DEFAULT_TIME = 1000;

/** Where every move loses in one turn, one that takes a square on which another seat would win. */
const blockIn = (position: Position): string | undefined =>
  threatsOf(position).find(
    ({ kind, move }) => kind === 'wins' && position.legalMoves.includes(move),
  )?.move;

/** The best move, with what is proven of both it and the position. */
async function bestMove(options: HintOptions): Promise<Verdict & { move: string }> {
  const {
    position,
    nodes,
    signal,
    time = nodes === undefined ? DEFAULT_TIME : undefined,
  } = options;
  const quick = (await quickWin(position)) ?? (await quickLoss(position));
  if (quick) return quick;
  // Loading the game's search must not use up the time, on however slow a machine.
  await analyse({ position, nodes: 1 });
  const analysis = await analyse({ position, time, nodes, signal, lines: 1, seed: 1 });
  const best = analysis.moves[0]!;
  // Among more than two seats a position has no value if the mover only chooses who wins. It is
  // lost all the same, and those searches rate every move, so the best one tells.
  const isLost = position.game.seats > 2 && best.value === 'loss';
  return isLost || best.value === analysis.value ? best : { move: best.move, value: null };
}

/** Searches for the best move, and words it in two steps. */
export async function hint(options: HintOptions): Promise<Hint> {
  const { position, names } = options;
  if (position.outcome) {
    throw new InarowError('game-over', 'the game is over: there is no move left');
  }
  const best = await bestMove(options);
  if (best.value === 'win' || best.value === 'draw') return hintFrom(position, best, names);
  // A search sees no difference between moves that all lose, but a person may overlook one threat.
  const chosen = (best.lossIn === 1 ? blockIn(position) : undefined) ?? best.move;
  const move = safestMove(position, chosen, seededRandom(1));
  return hintFrom(position, { ...best, move }, names);
}
