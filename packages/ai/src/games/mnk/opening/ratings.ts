/** Rates the moves of an opening rule, which the search for two seats knows nothing of. */
import type { Position } from '@inarow/engine';
import { openingStepOf } from '@inarow/engine/internal';
import type { RatedMove } from '../../../analysis.js';
import { rank } from '../../../ratings.js';
import type { Search } from '../../../search/budget.js';
import type { AnalysisTask, Ratings, Task } from '../../../specialist.js';
import { layoutOf, legalSquares, squaresPlayed } from '../boards/layout.js';
import { TwoSeatSearch } from '../two-seats/two-seat-search.js';
import { distanceFromPlay } from './distance.js';
import { lookAhead, reversed, type Outlook } from './look-ahead.js';

const EVEN = 0.5;
/** Whoever leaves the choice of colour to the other seat can hope for an even game at best. */
const CHANCE_OF_MORE = 0.48;

/** Whether later moves are still bound by the opening rule, or the move is not a stone. */
export function isInOpening(position: Position): boolean {
  const step = openingStepOf(position);
  return step !== null && step !== 'outside';
}

/** Whether the same seat places another stone after this one. */
export function placesMore(position: Position): boolean {
  const next = position.play(position.legalMoves[0]!);
  return openingStepOf(position) !== 'choose' && next.turn === position.turn;
}

function* outlookOf(task: Task): Search<Outlook> {
  const { moves, ...verdict } = rank(task.position, yield* rateOpening(firstLineOf(task)));
  const { chance, line } = moves[0]!;
  return { ...verdict, chance, line };
}

export const firstLineOf = (task: Task): AnalysisTask => ({ ...task, lines: 1, report() {} });

/** White places the next stone, so one search of the stones rates both colours. */
function* rateChoices(task: AnalysisTask): Search<Ratings> {
  const { position, report } = task;
  const asWhite = position.play('white');

  function choicesBy(stones: Ratings): Ratings {
    const { moves: ranked, ...verdict } = rank(asWhite, stones);
    const { value, winIn, lossIn } = verdict;
    const { chance, line } = ranked[0]!;
    const moves: RatedMove[] = [
      { ...verdict, move: 'white', chance, line: ['white', ...line] },
      {
        ...reversed({ value, chance, line: ['black', ...line] }),
        move: 'black',
        ...(winIn !== undefined && { lossIn: winIn }),
        ...(lossIn !== undefined && { winIn: lossIn + 1 }),
      },
      { move: 'more', value: null, chance: CHANCE_OF_MORE, line: ['more'] },
    ];
    return {
      moves: moves.filter(({ move }) => position.legalMoves.includes(move)),
      value: value === 'loss' ? 'win' : value,
    };
  }

  const search = new TwoSeatSearch({ ...task, position: asWhite }, 1);
  return choicesBy(yield* search.rate((stones) => report(choicesBy(stones))));
}

/** The last stone of the turn can level whatever these make, so they are all rated even. */
function rateEarlyStones({ position }: Task): Ratings {
  const layout = layoutOf(position);
  const played = squaresPlayed(position);
  const distance = (square: number): number => distanceFromPlay(layout, played, square);
  const moves = [...legalSquares(position)]
    .sort((one, other) => distance(one) - distance(other))
    .map((square) => layout.names[square]!)
    .map((move) => ({ move, value: null, chance: EVEN, line: [move] }));
  return { moves };
}

/** Rates the moves of any position of a game for two seats, in its opening or after it. */
export function* rateOpening(task: AnalysisTask): Search<Ratings> {
  const { position, lines, report } = task;
  if (!isInOpening(position)) return yield* new TwoSeatSearch(task, lines).rate(report);
  if (openingStepOf(position) === 'choose') return yield* rateChoices(task);
  return placesMore(position) ? rateEarlyStones(task) : yield* lookAhead(task, outlookOf);
}
