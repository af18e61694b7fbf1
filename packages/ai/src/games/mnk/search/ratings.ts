import type { RatedMove, Value, Verdict } from '../../../analysis.js';
import type { Ratings } from '../../../specialist.js';
import { NOBODY, type Candidate } from './candidate.js';
import type { RunBoard } from '../boards/run-board.js';

function valueOf(ranking: readonly Candidate[], { turn, layout }: RunBoard): Value | null {
  const { winner } = ranking[0]!;
  if (winner === turn) return 'win';
  if (winner !== NOBODY) return ranking.every((other) => other.winner === winner) ? 'loss' : null;
  const drawn =
    layout.seats === 2
      ? ranking.some((each) => each.drawn) && ranking.every((each) => each.denies(turn))
      : ranking.every((each) => each.drawn);
  return drawn ? 'draw' : null;
}

/** Every legal move, from candidates in order of proof and a chance for each. */
export function ratingsOf(
  ranking: readonly Candidate[],
  chances: readonly number[],
  board: RunBoard,
): Ratings {
  const { turn, layout } = board;
  // The shortest win that is shown passes for the position's, so no move may hide a shorter one.
  const soonest = Math.min(...ranking.map(({ fewestTurns }) => fewestTurns[turn]!));
  const showsWins = ranking.some(
    ({ winner, mostTurns }) => winner === turn && mostTurns <= soonest,
  );

  function verdictOf({ winner, drawn, measured, mostTurns }: Candidate): Verdict {
    if (winner === NOBODY) return { value: drawn ? 'draw' : null };
    if (winner !== turn) return { value: 'loss', ...(measured && { lossIn: mostTurns }) };
    return { value: 'win', ...(measured && showsWins && { winIn: mostTurns + 1 }) };
  }

  const moves = ranking.flatMap((candidate, index) =>
    candidate.images.map((image): RatedMove => {
      const line = candidate.line.map((square) => layout.names[image[square]!]!);
      return { move: line[0]!, chance: chances[index]!, line, ...verdictOf(candidate) };
    }),
  );
  return { moves, value: valueOf(ranking, board) };
}
