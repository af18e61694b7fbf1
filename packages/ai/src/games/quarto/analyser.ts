import type { Game } from '@inarow/engine';
import type { RatedMove } from '../../analysis.js';
import type { Search } from '../../search/budget.js';
import type { Analyser, AnalysisTask, Ratings } from '../../specialist.js';
import { boardOf, isPlacing, moveName, NONE } from './board.js';
import { bestPlay, callFor } from './line.js';
import { CALL, Root, QUICK_TURNS, type Candidate } from './root.js';
import { FIRST_DANGER, isExact, topScore, verdictOf, type Bounds } from './scores.js';

/** Nearly every move without a short refutation draws, so half a proof only tilts an even chance. */
const TILT = 0.01;
/** After so many nodes no deeper look is begun before the proofs, which would do its work again. */
const SKIM_BY_CLOCK = 1000;
const SKIM_SHARE = 1 / 16;
const MOST_SKIM = 20_000;
/** From the first danger on, this is about enough to prove every move. */
const PROVING_TIME = 15_000;

const chanceOf = ({ least, most }: Bounds): number =>
  0.5 + TILT * (Number(least >= 0) - Number(most <= 0));

/** The best `lines` moves of a root, each with the play after it that was `traced`, if any was. */
export function ratingsOf(
  game: Game,
  { board, ranking, depth }: Root,
  lines: number,
  traced?: ReadonlyMap<Candidate, string[]>,
): Ratings {
  function playAfter(candidate: Candidate): string[] {
    const { name, next, sequel } = candidate;
    if (next)
      return traced?.get(candidate) ?? (sequel === NONE ? [] : [moveName(game, next, sequel)]);
    if (name === CALL) return [];
    return isPlacing(board) ? callFor(game, board) : [CALL];
  }

  const moves = ranking.slice(0, lines).map((candidate): RatedMove => ({
    move: candidate.name,
    chance: chanceOf(candidate),
    line: [candidate.name, ...playAfter(candidate)],
    ...verdictOf(board, candidate),
  }));
  const least = Math.max(...ranking.map((candidate) => candidate.least));
  const most = Math.max(...ranking.map((candidate) => candidate.most));
  return { moves, value: verdictOf(board, { least, most }).value, depth };
}

function* rate(task: AnalysisTask): Search<Ratings> {
  const { position, budget, lines, report } = task;
  const { game } = position;
  const root = new Root(task, lines);
  const { board, solver } = root;
  const traced = new Map<Candidate, string[]>();

  function* trace(candidate: Candidate): Search<void> {
    const { next, least } = candidate;
    if (!next || !isExact(candidate) || traced.has(candidate)) return;
    const play = yield* bestPlay(game, solver, next, isPlacing(board) ? least : -least);
    if (play.length > 0) traced.set(candidate, play);
  }

  const ratings = (): Ratings => ratingsOf(game, root, lines, traced);

  // A line is traced as soon as it is known, while the table still holds its proof.
  root.onProof = function* (candidate) {
    yield* trace(candidate);
    report(ratings());
  };
  root.sharpen();
  for (const candidate of root.ranking) yield* trace(candidate);
  yield* root.lookAhead(QUICK_TURNS);
  // Short wins and losses first, so that a budget too small for the proofs still finds them all.
  const { maxNodes } = budget;
  const skim = maxNodes === Infinity ? SKIM_BY_CLOCK : Math.min(maxNodes * SKIM_SHARE, MOST_SKIM);
  for (let turns = QUICK_TURNS + 1; turns <= topScore(board) && budget.nodes < skim; turns++) {
    yield* root.lookAhead(turns);
  }
  report(ratings());
  yield* root.prove();
  return ratings();
}

export const analyser: Analyser = {
  timeFor: (position) => (topScore(boardOf(position)) <= FIRST_DANGER ? PROVING_TIME : undefined),
  rate,
};
