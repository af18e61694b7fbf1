import type { Puzzle } from '@inarow/ai';
import { playLine, sayTurn } from '@inarow/ai/internal/coach';
import { newGame, type Position } from '@inarow/engine';
import { historyOf } from '@inarow/engine/internal';
import { plural } from '../grammar.js';
import { guideTo } from '../games/guides.js';
import { HUMAN } from '../players.js';
import { movedTo, newRound } from '../round.js';
import type { Library } from '../saving/library.js';
import type { Settings } from '../saving/settings.js';
import { contestantsOf } from '../setup.js';
import type { Thinker } from '../thinking/jobs.js';
import { endingText, gameGoal, gameTitle, rulesInForce } from '../wording.js';
import type { Course, Exercise, Outcome } from './course.js';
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
  const players = [1, 2].map(() => ({ spec: HUMAN, name: '', marker: '' }));
  const round = newRound(contestantsOf(players, 0), start, start.moves.length);
  const names = namesIn(round);
  const turnsLeft = (position: Position): number =>
    puzzle.turns -
    historyOf(position)
      .slice(start.moves.length + 1)
      .filter(({ previous, turn }) => previous!.turn === solver && turn !== solver).length;
  return {
    subject: [`${gameTitle(game)}, ${gameGoal(game)}`, ...rulesInForce(game)].join('. '),
    round,
    prompt: (position) =>
      `${names[solver! - 1]} ${guideTo(game).task(position)} and win in ${plural(turnsLeft(position), 'turn')}.`,
    async judge(position, move, signal) {
      const settings = { move, turns: turnsLeft(position), names };
      const answer = await thinker.run('answer', { position, settings, signal });
      if (!answer.isRight) {
        return { isRight: false, refutation: answer.refutation, text: answer.why };
      }
      const { reply } = answer;
      const end = playLine(position, [move, ...reply]);
      const said = reply.length > 0 ? ` ${names[2 - solver!]} answers ${sayTurn(reply)}.` : '';
      const text = end.outcome
        ? `Solved!${said} ${endingText(movedTo(round, end))}`
        : `${move} is right.${said}`;
      return { isRight: true, reply, isSolved: end.outcome !== null, text };
    },
    solution: (position, signal) =>
      thinker.run('solve', { position, settings: { turns: turnsLeft(position) }, signal }),
  };
}

interface Keeping {
  readonly thinker: Thinker;
  /** Where the streaks are kept. */
  readonly library?: Library | undefined;
}

export interface PuzzlesOptions extends Keeping, RunOptions {
  /** How many to give. By default they never end. */
  readonly count?: number | undefined;
}

interface Plan {
  readonly title: string;
  readonly count: number;
  readonly farewell: string;
  readonly run: RunOptions;
  after(settings: Pick<Settings, 'preferences'>, outcome: Outcome): Settings['preferences'];
  standing(settings: Pick<Settings, 'preferences'>): string;
}

function courseOf(plan: Plan, { thinker, library }: Keeping): Course {
  const makePuzzle = puzzleRun(plan.run, thinker);
  let given = 0;
  let stored: Pick<Settings, 'preferences'> | undefined;
  return {
    title: plan.title,
    waiting: 'Making a puzzle...',
    async next(signal) {
      // Another window may have played on, and a storage that fails has nothing.
      const saved = await library?.settings();
      stored = { preferences: { ...stored?.preferences, ...saved?.preferences } };
      const puzzle = await makePuzzle(signal);
      given++;
      return exerciseOf(puzzle, thinker);
    },
    hasNext: () => given < plan.count,
    note(outcome) {
      const preferences = plan.after(stored!, outcome);
      stored = { preferences: { ...stored!.preferences, ...preferences } };
      void library?.remember({ preferences });
    },
    standing: () => (stored ? plan.standing(stored) : ''),
    farewell: () => plan.farewell,
  };
}

/** Puzzles one after another, with a streak. */
export function startPuzzles(options: PuzzlesOptions): Trainer {
  const { count = Infinity } = options;
  const plan: Plan = {
    title: 'Puzzle',
    count,
    farewell: count > 1 ? 'That was the last puzzle.' : '',
    run: options,
    after: (settings, outcome) => afterPuzzle(streaksOf(settings), outcome),
    standing: (settings) => streakText(streaksOf(settings)),
  };
  return new Trainer(courseOf(plan, options));
}

/** Today's puzzle, which is the same for everyone. */
export function startDailyPuzzle(options: Keeping & { readonly now?: Date | undefined }): Trainer {
  const { now = new Date() } = options;
  const plan: Plan = {
    title: `Daily puzzle for ${dateText(dayOf(now))}`,
    count: 1,
    farewell: 'There is a new one tomorrow.',
    run: dailyPuzzle(now),
    after: (settings, outcome) => afterDaily(streaksOf(settings, now), outcome, dayOf(now)),
    standing: (settings) => dailyText(streaksOf(settings, now)),
  };
  return new Trainer(courseOf(plan, options));
}
