import type { RatedMove } from '../../analysis.js';
import type { Search } from '../../search/budget.js';
import type { Analyser, AnalysisTask, Ratings } from '../../specialist.js';
import { isPlacing, moveName, NONE } from './board.js';
import { bestPlay, callFor } from './line.js';
import { CALL, Root, QUICK_TURNS, type Candidate } from './root.js';
import { isExact, verdictOf, type Bounds } from './scores.js';

/** Nearly every move without a short refutation draws, so half a proof only tilts an even chance. */
const TILT = 0.01;

const chanceOf = ({ least, most }: Bounds): number =>
  0.5 + TILT * (Number(least >= 0) - Number(most <= 0));

function* rate(task: AnalysisTask): Search<Ratings> {
  const { position, lines, report } = task;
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

  function playAfter(candidate: Candidate): string[] {
    const { name, next, sequel } = candidate;
    if (next)
      return traced.get(candidate) ?? (sequel === NONE ? [] : [moveName(game, next, sequel)]);
    if (name === CALL) return [];
    return isPlacing(board) ? callFor(game, board) : [CALL];
  }

  function ratings(): Ratings {
    const { ranking } = root;
    const moves = ranking.map((candidate): RatedMove => ({
      move: candidate.name,
      chance: chanceOf(candidate),
      line: [candidate.name, ...playAfter(candidate)],
      ...verdictOf(board, candidate),
    }));
    const least = Math.max(...ranking.map((candidate) => candidate.least));
    const most = Math.max(...ranking.map((candidate) => candidate.most));
    return { moves, value: verdictOf(board, { least, most }).value };
  }

  // A line is traced as soon as it is known, while the table still holds its proof.
  root.onProof = function* (candidate) {
    yield* trace(candidate);
    report(ratings());
  };
  root.sharpen();
  for (const candidate of root.ranking) yield* trace(candidate);
  yield* root.lookAhead(QUICK_TURNS);
  yield* root.prove();
  return ratings();
}

export const analyser: Analyser = { rate };
