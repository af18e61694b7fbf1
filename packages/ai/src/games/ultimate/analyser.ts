import type { RatedMove, Verdict } from '../../analysis.js';
import type { Analyser, Ratings } from '../../specialist.js';
import type { Board } from './board.js';
import { MISSING, WIN } from './codes.js';
import { writeMove } from './notation.js';
import { isDecided, Root, type Candidate } from './root.js';
import { chanceOf, isFinal, isLoss, isWin } from './scores.js';
import type { NetworkSearch } from './network-search.js';
import type { SearchPool } from './search-pool.js';

function verdictOf({ least, most }: Pick<Candidate, 'least' | 'most'>): Verdict {
  const moves = WIN - Math.abs(least);
  if (isWin(least)) return { value: 'win', ...(least === most && { winIn: Math.ceil(moves / 2) }) };
  if (isLoss(most)) {
    return { value: 'loss', ...(least === most && { lossIn: Math.floor(moves / 2) }) };
  }
  return { value: least === most ? 'draw' : null };
}

const bestRated = (board: Board): number =>
  board
    .legalMoves()
    .reduce((best, move) => (board.preview(move) > board.preview(best) ? move : best));

/** The expected play from a move on, as far as the table knows it or the game is certain. */
function lineFrom({ board, core }: NetworkSearch, first: number, length: number): number[] {
  const line = [first];
  board.play(first);
  while (line.length < length && !board.isOver()) {
    const entry = core.probe();
    const move = entry === MISSING ? bestRated(board) : core.moveIn(entry);
    const known = entry !== MISSING || isFinal(board.preview(move));
    line.push(move);
    board.play(move);
    if (!known) break;
  }
  line.forEach(() => board.undo());
  return line;
}

export function ratingsOf(search: NetworkSearch, root: Root, lines: number): Ratings {
  const moves = root.ranking.slice(0, lines).map((candidate): RatedMove => {
    const line = lineFrom(search, candidate.move, isDecided(candidate) ? Infinity : root.depth);
    return {
      move: writeMove(candidate.move),
      chance: chanceOf(candidate.score),
      line: line.map(writeMove),
      ...verdictOf(candidate),
    };
  });
  const { ranking } = root;
  const least = Math.max(...ranking.map((candidate) => candidate.least));
  const most = Math.max(...ranking.map((candidate) => candidate.most));
  const depth = Math.min(root.depth, search.board.movesLeft());
  return { moves, value: verdictOf({ least, most }).value, depth };
}

export const analyser = (pool: SearchPool): Analyser => ({
  usesThreads: true,
  rate: (task) =>
    pool.lend(task, function* (search) {
      const { budget, random, lines, report } = task;
      const root = new Root(search, budget, random, lines);
      yield* root.decide(() => report(ratingsOf(search, root, lines)));
      yield* root.polish();
      return ratingsOf(search, root, lines);
    }),
});
