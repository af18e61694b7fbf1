import type { Game, Position } from '@inarow/engine';
import type { RatedMove, Verdict } from '../../analysis.js';
import { Budget } from '../../search/budget.js';
import { rivalOf, winningTurn } from '../turns.js';
import { tutorOf } from '../tutors.js';
import { generalKit, type PuzzleKit } from './kit.js';
import { WinFinder } from './win-finder.js';

const kits = new WeakMap<Game, PuzzleKit>();

export async function kitFor(game: Game): Promise<PuzzleKit> {
  if (!kits.has(game)) kits.set(game, (await tutorOf(game).puzzleKit?.())?.kit ?? generalKit);
  return kits.get(game)!;
}

/** The rating of the first move of a line that wins in that many turns. */
export const wonBy = (line: readonly string[], winIn: number): RatedMove => ({
  move: line[0]!,
  chance: 1,
  value: 'win',
  winIn,
  line,
});

const QUICK_TURNS = 2;
const QUICK_NODES = 200_000;

/**
 * A win in one turn, or between two seats in two, with its whole line. The coach therefore sees the
 * plainest tactics in their shortest form, however little time the main search has.
 */
export async function quickWin(position: Position): Promise<RatedMove | undefined> {
  const turn = winningTurn(position);
  if (turn.length > 0) return wonBy(turn, 1);
  if (position.game.seats !== 2) return undefined;
  const finder = new WinFinder(await kitFor(position.game));
  const budget = new Budget({ nodes: QUICK_NODES });
  const goal = { hero: position.turn!, turns: QUICK_TURNS, budget };
  const turns = await budget.run(finder.shortest(position, goal));
  const line = turns <= QUICK_TURNS ? await budget.run(finder.line(position, goal)) : [];
  return line.length > 0 && !budget.stopped ? wonBy(line, turns) : undefined;
}

/** The longest defence, if the other of two seats wins within two turns whatever is played. */
export async function quickLoss(
  position: Position,
): Promise<(Verdict & { move: string }) | undefined> {
  if (position.game.seats !== 2) return undefined;
  const finder = new WinFinder(await kitFor(position.game));
  const budget = new Budget({ nodes: QUICK_NODES });
  const goal = { hero: rivalOf(position.turn!), turns: QUICK_TURNS, budget };
  const lossIn = await budget.run(finder.shortest(position, goal));
  if (lossIn > QUICK_TURNS) return undefined;
  const move = await budget.run(finder.defence(position, { ...goal, turns: lossIn }));
  return budget.stopped ? undefined : { move, value: 'loss', lossIn };
}
