import { LESSONS, plural } from '@inarow/session';
import type { ReactNode } from 'react';
import { useApp } from '../../ui/app-context.js';
import { PickGame } from '../setup/pick-game.js';
import { LessonScreen } from './lesson.js';

/** The menu of lessons. */
export function Lessons(): ReactNode {
  const { open } = useApp();
  return (
    <PickGame
      title="Lessons"
      rows={LESSONS.map((lesson) => ({
        ...lesson,
        summary: `${plural(lesson.steps.length, 'step')}, each with a move to find on the board`,
      }))}
      action="start"
      onPick={(lesson) => open(<LessonScreen lesson={lesson} />)}
    />
  );
}
