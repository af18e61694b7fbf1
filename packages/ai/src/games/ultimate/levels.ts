import type { Level } from '../../bot-spec.js';
import type { Search } from '../../search/budget.js';
import { highest } from '../../search/highest.js';
import { MAX_TIME, type Strategy, type Task } from '../../specialist.js';
import { ratingsOf } from './analyser.js';
import { appealOf } from './beginner.js';
import { LOGIT } from './codes.js';
import { forcedWinMove } from './forced-win.js';
import { movesOf, writeMove } from './notation.js';
import { Root } from './root.js';
import { isLoss, isWin } from './scores.js';
import type { NetworkSearch } from './network-search.js';
import type { SearchPool } from './search-pool.js';

/** `easy` looks at where its move sends the opponent on this share of its turns. */
const EASY_CARE = 0.5;
const MEDIUM_DEPTH = 2;
/** On its other turns `medium` sees only what wins a small board, or wins or loses the game. */
const MEDIUM_CARE = 0.5;
/** `medium` misjudges each move by up to this much. */
const MEDIUM_BLUR = 1.5 * LOGIT;
/** It also shares some of a beginner's taste, so it seldom passes up a small board. */
const MEDIUM_GREED = 0.6 * LOGIT;
/** Neither `easy` nor `medium` needs as many as this. */
const SHALLOW_NODES = 50_000;
/** The networks for closed boards are the better ones, so `hard` needs fewer nodes with them. */
const HARD_NODES = { open: 3000, closed: 2000 };

type Chooser = (search: NetworkSearch, task: Task) => Search<number>;

function* easy({ board, core }: NetworkSearch, { budget, random }: Task): Search<number> {
  const moves = board.legalMoves();
  const careful = random() < EASY_CARE;
  if (budget.spend(moves.length)) yield;
  return highest(moves, (move) => appealOf(core, move, careful) + random());
}

function* medium(search: NetworkSearch, { budget, random }: Task): Search<number> {
  const root = new Root(search, budget, random);
  while (root.depth < MEDIUM_DEPTH && !budget.stopped) yield* root.deepen();
  const careful = random() < MEDIUM_CARE;
  return highest(root.ranking, ({ move, score }) => {
    if (isWin(score) || isLoss(score)) return score + random();
    const appeal = appealOf(search.core, move, false);
    if (!careful) return appeal + random();
    return score + appeal * MEDIUM_GREED + (random() - random()) * MEDIUM_BLUR;
  }).move;
}

/** Of the moves that keep a proven draw, the one with the largest share of losing replies. */
function* trickiestDraw(
  search: NetworkSearch,
  root: Root,
  { budget, random }: Task,
): Search<number> {
  const { board } = search;
  let best = { move: root.ranking[0]!.move, share: 0 };
  for (const { move, rating, most } of root.ranking) {
    if (rating === 0 || most < 0 || budget.stopped) continue;
    board.play(move);
    const replies = new Root(search, budget, random);
    yield* replies.decide();
    board.undo();
    const { ranking, decided } = replies;
    const share = ranking.filter((reply) => isLoss(reply.most)).length / ranking.length;
    if (decided && ranking[0]!.most === 0 && share > best.share) best = { move, share };
  }
  return best.move;
}

function* strongest(search: NetworkSearch, task: Task): Search<number> {
  const root = new Root(search, task.budget, task.random, 1);
  yield* root.decide(() => task.onRatings?.(ratingsOf(search, root, 1)));
  yield* root.polish();
  const { move, score } = root.ranking[0]!;
  const isDrawn = root.decided && score === 0;
  task.onRatings?.(ratingsOf(search, root, isDrawn ? Infinity : 1));
  return isDrawn ? yield* trickiestDraw(search, root, task) : move;
}

export function strategyFor(pool: SearchPool, level: Level): Strategy {
  const by = (chooser: Chooser): Strategy['choose'] =>
    function* (task) {
      return writeMove(yield* pool.lend(task, (search) => chooser(search, task)));
    };
  switch (level) {
    case 'easy':
      return { nodes: SHALLOW_NODES, choose: by(easy) };
    case 'medium':
      return { nodes: SHALLOW_NODES, choose: by(medium) };
    case 'hard':
      return {
        nodes: HARD_NODES[pool.variant.wonBoardsClose ? 'closed' : 'open'],
        choose: by(strongest),
      };
    case 'max':
      return {
        time: MAX_TIME,
        usesThreads: true,
        *choose(task) {
          const { position } = task;
          const mayKnow = !pool.variant.wonBoardsClose && position.setup === null;
          const known = mayKnow ? forcedWinMove(movesOf(position)) : null;
          if (known === null) return yield* by(strongest)(task);
          const move = writeMove(known);
          task.onRatings?.({ moves: [{ move, value: 'win', chance: 1, line: [move] }] });
          return move;
        },
      };
  }
}
