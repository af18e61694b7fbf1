/** The labels of the commands that take one small step, so that quick presses each take another. */
export const REPEATING_COMMANDS: ReadonlySet<string> = new Set([
  'Undo',
  'Redo',
  'Step',
  'Slower',
  'Faster',
  'Back',
  'Forward',
  'Earlier',
  'Later',
  'Next key moment',
  'Next mistake',
  'Next variation',
]);
