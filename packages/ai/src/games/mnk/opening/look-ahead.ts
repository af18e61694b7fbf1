import type { Position } from '@inarow/engine';
import { isChoice, isSwap, openingOf } from '@inarow/engine/internal';
import type { RatedMove, Value } from '../../../analysis.js';
import type { Search } from '../../../search/budget.js';
import type { AnalysisTask, Ratings, Task } from '../../../specialist.js';
import { layoutOf, legalSquares, marksIn } from '../boards/layout.js';
import { RunBoard } from '../boards/run-board.js';
import { candidatesOf } from '../search/candidate.js';
import { PatternSearch } from '../two-seats/pattern-search.js';
import type { GuidedTask } from '../two-seats/two-seat-search.js';

/** What a position is worth to its seat to move, and the play expected from it. */
export type Outlook = Omit<RatedMove, 'move'>;

/** A move, which stands for its mirror images too. */
interface Contender {
  readonly move: string;
  readonly images: readonly (readonly number[])[];
  outlook?: Outlook;
}

/** Enough for a search to get past its first ply on a wide board. */
const FIRST_NODES = 600;
const FINALISTS = 3;
/** The first round gets this share of the budget. Each later one costs about as much. */
const FIRST_ROUND_SHARE = 1 / 5;
const NODES_PER_MS = 400;
const EVEN = 0.5;

const OPPOSITE: Record<Value, Value> = { win: 'loss', draw: 'draw', loss: 'win' };

/** The same outlook for the other seat, without the lengths of wins. */
export const reversed = ({ value, chance, line }: Outlook): Outlook => ({
  value: value && OPPOSITE[value],
  chance: 1 - chance,
  line,
});

/** The likeliest first, by the evaluation alone, since a short search gets no further than those. */
function contendersIn({ position, random, budget, network }: GuidedTask): Contender[] {
  const layout = layoutOf(position);
  const marks = marksIn(position);
  const search = PatternSearch.open(layout, marks, budget, network);
  const isLevelling = isSwap(openingOf(position.game));
  const contenders = candidatesOf(new RunBoard(layout, marks), legalSquares(position), random).map(
    ({ square, images }) => {
      search.core.play(square);
      const reply = search.core.evaluate();
      search.core.undo();
      return { move: layout.names[square]!, images, harm: isLevelling ? Math.abs(reply) : reply };
    },
  );
  search.close();
  return contenders.sort((one, other) => one.harm - other.harm);
}

const isOpen = ({ outlook }: Contender): boolean => !outlook?.value;
const chanceOf = ({ outlook }: Contender): number => outlook?.chance ?? 0;

function ratingsOf(position: Position, ranking: readonly Contender[]): Ratings {
  const { names } = layoutOf(position);
  // A move that dropped out on a shallow search must not outrank one that was searched deeply.
  let ceiling = 1;
  const moves = ranking.flatMap(({ move, images, outlook }) => {
    const { value = null, chance = EVEN, line = [] } = outlook ?? {};
    if (!value) ceiling = Math.min(ceiling, chance);
    return images.map((image): RatedMove => {
      const mirrored = [move, ...line].map((each) =>
        isChoice(each) ? each : names[image[names.indexOf(each)]!]!,
      );
      return { move: mirrored[0]!, value, chance: value ? chance : ceiling, line: mirrored };
    });
  });
  return { moves };
}

/**
 * Rates the stones that end a turn, by a search of the position after each. Every round gives
 * twice the nodes to the better half of the moves, which is known as successive halving.
 */
export function* lookAhead(
  task: AnalysisTask,
  outlookOf: (task: Task) => Search<Outlook>,
): Search<Ratings> {
  const { position, budget, lines, report } = task;
  let ranking = contendersIn(task);
  const affordable = (budget.mostNodes(NODES_PER_MS) * FIRST_ROUND_SHARE) / FIRST_NODES;
  let width = Math.min(affordable, ranking.length);
  // Without a limit, the first round searches every move, which takes seconds.
  report(ratingsOf(position, ranking));

  for (let nodes = FIRST_NODES; !budget.stopped; nodes *= 2, width /= 2) {
    const round = ranking.filter(isOpen).slice(0, Math.max(width, lines, FINALISTS));
    const wins = ranking.filter(({ outlook }) => outlook?.value === 'win');
    if (round.length === 0 || wins.flatMap(({ images }) => images).length >= lines) break;
    for (const contender of round) {
      const next = position.play(contender.move);
      const outlook = yield* budget.lend(nodes, (part) =>
        outlookOf({ ...task, position: next, budget: part }),
      );
      if (budget.stopped) break;
      contender.outlook = reversed(outlook);
    }
    const leaders = round.toSorted((one, other) => chanceOf(other) - chanceOf(one));
    ranking = [...leaders, ...ranking.filter((each) => !round.includes(each))];
    report(ratingsOf(position, ranking));
  }
  return ratingsOf(position, ranking);
}
