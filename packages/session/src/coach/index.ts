/**
 * The coach that both apps show: hints, analysis, reviews and puzzles. Its searches run through a
 * `Thinker`, so it loads none of them.
 *
 * @packageDocumentation
 */
export type { Label } from '@inarow/ai';
export { hasMarks, MOTIFS, motifsOf, type Motif } from '@inarow/ai/internal/coach';
export { annotated } from './annotate.js';
export { analyseGame } from './analyse-game.js';
export { Coach, type CoachState, type HintState } from './coach.js';
export { startDrill } from './drill.js';
export { Explorer, type ExplorerState, type Switch } from './explorer.js';
export type { Line } from './line.js';
export { advised, legendOf, toneOf, TONES, type Mark, type Tone } from './marks.js';
export { reviewRound } from './mistakes.js';
export { noteAnalysis } from './note-analysis.js';
export { puzzleRatingOf, type PuzzleRating } from './puzzle-rating.js';
export { checkRun, dailyPuzzle, PUZZLE_GAMES, puzzleRun } from './puzzle-run.js';
export { startDailyPuzzle, startPuzzles } from './puzzles.js';
export type { Rating } from './ratings.js';
export type { MoveReport, Report } from './report.js';
export { Reviewer, type ReviewerState } from './reviewer.js';
export { dailyText, streaksOf, streakText, untilNextDay, type Streaks } from './streaks.js';
export type { Trainer, TrainerPhase, TrainerState } from './trainer.js';
export type { TreeMove, TreeRow } from './tree-rows.js';
export { LABELS, namesIn, percent } from './words.js';
