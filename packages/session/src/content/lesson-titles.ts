/** The lessons by their ids. A menu needs no more, and so need not load their steps. */
export const LESSON_TITLES = {
  ultimate: 'Learn Ultimate',
  quarto: 'Learn Quarto',
  renju: 'Learn Renju',
} as const;

export type LessonId = keyof typeof LESSON_TITLES;
