export type Step = 'first' | 'back' | 'forward' | 'last';

const STEPS = new Map<string, Step>([
  ['Home', 'first'],
  ['ArrowLeft', 'back'],
  ['ArrowRight', 'forward'],
  ['End', 'last'],
]);

/** Whether a key belongs to a field or a dialog, or has been dealt with already. */
export const isTaken = ({ target, defaultPrevented }: KeyboardEvent): boolean =>
  defaultPrevented ||
  (target instanceof Element && target.closest('input, select, textarea, dialog') !== null);

/** A handler for the window, which steps through moves unless the key was meant for something else. */
export const onStepKey =
  (take: (step: Step) => void) =>
  (event: KeyboardEvent): void => {
    const { key, altKey, ctrlKey, metaKey } = event;
    const step = STEPS.get(key);
    if (!step || altKey || ctrlKey || metaKey || isTaken(event)) return;
    event.preventDefault();
    take(step);
  };
