import type { Appearance, Screen } from './press.js';

/** Everything that can be pressed. */
const CONTROLS = 'button, a[href], summary, label, input, select, textarea';

/** A double click selects a word in a text field, and a slider is moved in many small steps. */
const REPEATING = '[data-repeats="true"], textarea, input:not([type="radio"], [type="checkbox"])';

export const controlAt = (target: EventTarget | null): HTMLElement | null =>
  target instanceof Element ? target.closest<HTMLElement>(CONTROLS) : null;

function appearanceOf(control: HTMLElement): Appearance {
  const { x, y, width, height } = control.getBoundingClientRect();
  return {
    x: x + width / 2,
    y: y + height / 2,
    label: control.dataset.action ?? control.getAttribute('aria-label') ?? control.textContent,
    repeats: control.matches(REPEATING),
  };
}

/** The controls that can be pressed now. An open dialog puts all others out of reach. */
export function readScreen(scope: ParentNode): Screen<HTMLElement> {
  const root = [...scope.querySelectorAll('dialog[open]')].at(-1) ?? scope;
  const controls = [...root.querySelectorAll<HTMLElement>(CONTROLS)];
  return new Map(controls.map((control) => [control, appearanceOf(control)]));
}
