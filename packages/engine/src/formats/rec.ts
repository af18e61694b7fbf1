import type { GameRecord, ReadOptions } from '../records/record.js';
import { errorAt } from '../syntax/limits.js';
import type { Line } from '../syntax/lines.js';
import { addMove, CODE, endingOfCode, MOVE, nameOn, notAMove, tidied } from './piskvork.js';
import type { Step } from './steps.js';
import { givenGame, recordOfStones, type Ending } from './stones.js';

const USUAL_SIZE = { width: 20, height: 20 };

/**
 * The games in the `.rec` format of the early Gomocups. It names neither a size nor a rule.
 *
 *     pisq7       the two players, Black first
 *     bestmove
 *     9,9,31      the moves, from 0 at the top left
 *     0           an error code, which is optional
 */
export function* readRec(lines: Iterable<Line>, options: ReadOptions): Generator<GameRecord> {
  const size = givenGame(options)?.rules.grid ?? USUAL_SIZE;
  let names: string[] = [];
  let steps: Step[] = [];
  let ending: Ending | null = null;
  /** The lines since the last move. The last two of them name the players of the next game. */
  let others: Line[] = [];
  const finish = (): GameRecord =>
    recordOfStones(
      { line: steps[0]!.line, size, named: {}, steps, names, tags: {}, ending },
      options,
    );

  for (const written of lines) {
    const line = tidied(written);
    if (line.text === '') continue;
    if (!MOVE.test(line.text)) {
      const followsMoves = steps.length > 0 && others.length === 0;
      if (followsMoves && CODE.test(line.text)) ending = endingOfCode(line, steps.length);
      else if (steps.length > 0 && /^-?\d+\s*[,; ]/.test(line.text)) throw notAMove(line, '.rec');
      else others = [...others.slice(-1), line];
      continue;
    }
    if (others.length === 1 && steps.length > 0) throw notAMove(others[0]!, '.rec');
    if (others.length > 0) {
      if (steps.length > 0) yield finish();
      [names, steps, ending] = [others.length === 2 ? others.map(nameOn) : [], [], null];
      others = [];
    }
    addMove(steps, line, size, 0);
  }
  if (steps.length === 0) throw errorAt(1, 'a .rec file has two names, and then its moves');
  yield finish();
}
