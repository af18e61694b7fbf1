import type { Puzzle } from '@inarow/ai';
import { MOTIFS, playLine, sayTurn } from '@inarow/ai/internal/coach';
import { newGame, type Position } from '@inarow/engine';
import { drawSeed, historyOf } from '@inarow/engine/internal';
import { guideTo } from '../content/games/guides.js';
import { plural } from '../content/grammar.js';
import { endingText, rulesInForce, titleAndGoal } from '../content/wording.js';
import { movedTo, newRound } from '../match/round.js';
import type { MatchStore } from '../saving/match-store.js';
import type { Settings } from '../saving/settings.js';
import { unnamedPeople } from '../setup/setup.js';
import type { Thinker } from '../thinking/jobs.js';
import type { Course, Exercise, Outcome } from './course.js';
import { afterTry, puzzleRatingOf, ratingToSet } from './puzzle-rating.js';
import { dailyPuzzle, puzzleRun, type RunOptions } from './puzzle-run.js';
import {
  afterDaily,
  afterPuzzle,
  dailyText,
  dateText,
  dayOf,
  streaksOf,
  streakText,
} from './streaks.js';
import { Trainer } from './trainer.js';
import { namesIn } from './words.js';

function exerciseOf(puzzle: Puzzle, thinker: Thinker): Exercise {
  const start = newGame(puzzle.game, { moves: puzzle.moves });
  const { game, turn: solver } = start;
  const round = newRound(unnamedPeople(game), start, { setupMoves: start.moves.length });
  const names = namesIn(round);
  const [own, rival] = [names[solver! - 1], names[2 - solver!]];
  const isDefence = puzzle.motif === 'defence';
  const turnsLeft = (position: Position): number =>
    puzzle.turns -
    historyOf(position)
      .slice(start.moves.length + 1)
      .filter(({ previous, turn }) => previous!.turn === solver && turn !== solver).length;
  const stepAt = (position: Position): { turns: number; isDefence: boolean } => ({
    turns: turnsLeft(position),
    isDefence,
  });

  function goalAt(position: Position): string {
    if (!isDefence) return `win in ${plural(turnsLeft(position), 'turn')}`;
    return position.moves.length === start.moves.length ? 'hold. Every move but one loses' : 'hold';
  }

  return {
    subject: [titleAndGoal(game, ', '), ...rulesInForce(game)].join('. '),
    round,
    praise: 'Solved!',
    prompt: (position) => `${own} ${guideTo(game).task(position)} and ${goalAt(position)}.`,
    async judge(position, move, signal) {
      const settings = { ...stepAt(position), move, names };
      const answer = await thinker.run('answer', { position, settings, signal });
      if (!answer.isRight) {
        return { isRight: false, refutation: answer.refutation, text: answer.why };
      }
      const { reply } = answer;
      const end = playLine(position, [move, ...reply]);
      if (isDefence && end.turn !== solver) {
        const when = puzzle.turns === 1 ? 'at once' : `by force within ${puzzle.turns} turns`;
        const text = `${move} holds: ${rival} cannot win ${when}.`;
        return { isRight: true, reply, isSolved: true, text };
      }
      const said = reply.length > 0 ? ` ${rival} answers ${sayTurn(reply)}.` : '';
      const text = end.outcome
        ? `${said} ${endingText(movedTo(round, end))}`.trim()
        : `${move} is right.${said}`;
      return { isRight: true, reply, isSolved: end.outcome !== null, text };
    },
    solution: (position, signal) =>
      thinker.run('solve', { position, settings: stepAt(position), signal }),
  };
}

/** `Your rating: 1043 (+43)`. */
function ownRatingText({ preferences }: Settings, game: string, change: number | null): string {
  const rating = puzzleRatingOf(preferences, game)?.rating ?? 'none yet';
  return `Your rating: ${rating}${change === null ? '' : ` (${change < 0 ? '' : '+'}${change})`}`;
}

interface Keeping {
  readonly thinker: Thinker;
  /** Where the streaks and ratings are kept. Its environment gives the date, and a seed if there is none. */
  readonly store: MatchStore;
}

export interface PuzzlesOptions extends Keeping, RunOptions {
  /** How many to give. By default they never end. */
  readonly count?: number | undefined;
}

interface Plan extends Pick<Course, 'title' | 'farewell'> {
  readonly count: number;
  readonly run: Parameters<typeof puzzleRun>[0];
  /** Whether the puzzles are chosen for the user's rating. */
  readonly isTailored: boolean;
  after(settings: Settings, outcome: Outcome): Settings['preferences'];
  standing(settings: Settings): string;
  stake?(settings: Settings): string | null;
}

function courseOf(plan: Plan, { thinker, store }: Keeping): Course {
  const makePuzzle = puzzleRun(plan.run, thinker);
  let given = 0;
  let known: Settings | undefined;
  let puzzle: Puzzle;
  /** What this puzzle did to the user's rating, if anything. */
  let change: number | null = null;
  return {
    title: plan.title,
    waiting: 'Making a puzzle...',
    async next(signal) {
      const { preferences } = await store.settings.read();
      const ratingFor = (game: string): number => ratingToSet(preferences, game);
      puzzle = await makePuzzle(signal, plan.isTailored ? ratingFor : undefined);
      known = await store.settings.read();
      change = null;
      given++;
      return exerciseOf(puzzle, thinker);
    },
    hasNext: () => given < plan.count,
    async note(outcome) {
      const tried = puzzle;
      // Another window may have solved puzzles meanwhile, so the streak and rating are read again.
      known = await store.settings.update((stored) => {
        const { preferences } = stored;
        const rated = afterTry(preferences, tried, outcome === 'clean', store.environment.now());
        const after = puzzleRatingOf(rated, tried.game);
        if (after) change = after.rating - ratingToSet(preferences, tried.game);
        return { preferences: { ...plan.after(stored, outcome), ...rated } };
      });
    },
    details(isOver) {
      const { game, rating, motif } = puzzle;
      return [
        ownRatingText(known!, game, change),
        `Difficulty: ${rating}`,
        // The motif is a strong hint.
        ...(isOver || plan.run.motif ? [`Motif: ${MOTIFS[motif].name}`] : []),
      ];
    },
    stake: () => (known && plan.stake?.(known)) ?? null,
    standing: () => (known ? plan.standing(known) : ''),
    farewell: plan.farewell,
  };
}

/** Puzzles one after another, with a streak. Unless a seed repeats them, they suit the user's rating. */
export function startPuzzles(options: PuzzlesOptions): Trainer {
  const { now, random } = options.store.environment;
  const { count = Infinity, seed = drawSeed(random) } = options;
  const plan: Plan = {
    title: 'Puzzle',
    count,
    farewell: () => (count > 1 ? 'That was the last puzzle.' : ''),
    run: { ...options, seed },
    isTailored: options.seed === undefined,
    after: (settings, outcome) => afterPuzzle(streaksOf(settings, now()), outcome),
    standing: (settings) => streakText(streaksOf(settings, now())),
    stake(settings) {
      const { current } = streaksOf(settings, now());
      return current > 0 ? `That ends your streak of ${current}.` : null;
    },
  };
  return new Trainer(courseOf(plan, options));
}

/** Today's puzzle, which is the same for everyone. Solved after midnight, it counts for its day. */
export function startDailyPuzzle(options: Keeping): Trainer {
  const { now } = options.store.environment;
  const begun = now();
  const isToday = (): boolean => dayOf(now()) === dayOf(begun);
  const plan: Plan = {
    title: `Daily puzzle for ${dateText(dayOf(begun))}`,
    count: 1,
    farewell: () => (isToday() ? 'There is a new one tomorrow.' : ''),
    run: dailyPuzzle(begun),
    isTailored: false,
    after: (settings, outcome) => afterDaily(streaksOf(settings, begun), outcome, dayOf(begun)),
    standing: (settings) =>
      isToday() ? dailyText(streaksOf(settings, begun)) : 'A new daily puzzle is ready',
  };
  return new Trainer(courseOf(plan, options));
}
