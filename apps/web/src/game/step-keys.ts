export type Step = 'first' | 'back' | 'forward' | 'last';

const STEPS = new Map<string, Step>([
  ['Home', 'first'],
  ['ArrowLeft', 'back'],
  ['ArrowRight', 'forward'],
  ['End', 'last'],
]);

/** A handler for the window, which steps through moves unless the key was meant for something else. */
export const onStepKey =
  (take: (step: Step) => void) =>
  (event: KeyboardEvent): void => {
    const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    const elsewhere = target instanceof Element && target.closest('input, select, dialog');
    const step = STEPS.get(key);
    if (!step || elsewhere || altKey || ctrlKey || metaKey || defaultPrevented) return;
    event.preventDefault();
    take(step);
  };
