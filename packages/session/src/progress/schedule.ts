/** When a mistake comes back. FSRS makes each wait longer for as long as the answer is remembered. */
import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import type { Card, Schedule } from './practice.js';

/** FSRS's state for a card that was last answered well. */
const REMEMBERED = 2;

/** A card that is new, or was missed, does not wait. */
export const isDue = ({ schedule }: Card, now: number): boolean =>
  schedule?.state !== REMEMBERED || schedule.due <= now;

export function afterTry(schedule: Schedule | null, isRight: boolean, now: number): Schedule {
  // A clock that was put back must not make the last try seem to lie ahead.
  const at = new Date(Math.max(now, schedule?.last ?? now));
  const before = schedule
    ? { ...createEmptyCard(at), ...schedule, last_review: schedule.last }
    : createEmptyCard(at);
  const model = fsrs({ learning_steps: ['1m'], relearning_steps: ['1m'], enable_fuzz: false });
  const { card } = model.next(before, at, isRight ? Rating.Good : Rating.Again);
  const { due, stability, difficulty, reps, lapses } = card;
  const state = Number(card.state) as Schedule['state'];
  return { due: due.getTime(), last: at.getTime(), stability, difficulty, reps, lapses, state };
}
