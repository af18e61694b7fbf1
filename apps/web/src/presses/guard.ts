import { mayAct, type Action, type Press } from './press.js';
import { controlAt, readScreen } from './screen.js';

const PRESSING_KEYS = ['Enter', ' '];

/**
 * Makes every press on the page act only on what was on the screen when it began, and makes a
 * double press or a held key one action. It stops the other events before any control hears them.
 *
 * A control that is meant to be pressed again and again says so with `data-repeats="true"`. One
 * whose text changes while its meaning stays names that meaning in `data-action`.
 *
 * With `shadow`, it guards only what is in there, and leaves the rest of someone else's page alone.
 * Returns the function that removes the guard.
 */
export function guardPresses(shadow?: ShadowRoot): () => void {
  const scope = shadow ?? document;
  let press: Press<HTMLElement> | null = null;
  let lastAction: Action<HTMLElement> | null = null;

  function begin(event: Event, source: Press<HTMLElement>['source']): void {
    const control = controlAt(event.target);
    press = {
      source,
      control,
      startTime: event.timeStamp,
      screen: readScreen(scope),
      previous: lastAction,
    };
  }

  /** Stops the event unless the press may act on its control, and says whether it goes on. */
  function check(event: Event): boolean {
    const control = controlAt(event.target);
    if (!press || !control || mayAct(press, control, readScreen(scope))) return true;
    if (event.cancelable) event.preventDefault();
    event.stopImmediatePropagation();
    return false;
  }

  function pointerdown(event: PointerEvent): void {
    begin(event, { x: event.clientX, y: event.clientY });
    check(event);
  }

  function click(event: MouseEvent): void {
    // A script or a screen reader can click without a press, and then there is nothing to compare.
    if (!press || !event.isTrusted) return;
    const byPointer = typeof press.source === 'object';
    if (byPointer && event.detail === 0) return;
    const control = controlAt(event.target);
    if (check(event) && control) {
      lastAction = {
        source: press.source,
        screen: press.screen,
        control,
        endTime: event.timeStamp,
      };
    }
    if (byPointer) press = null;
  }

  function keydown(event: KeyboardEvent): void {
    if (!PRESSING_KEYS.includes(event.key)) {
      press = lastAction = null;
      return;
    }
    // A held key is one long press, and whatever it has done so far comes directly before it.
    if (event.repeat && press) press = { ...press, previous: lastAction };
    else begin(event, event.key);
    check(event);
  }

  function keyup(): void {
    const ended = press;
    // The space bar clicks just after it comes up.
    if (typeof ended?.source === 'string') setTimeout(() => press === ended && (press = null));
  }

  // A shadow root hears the same events as a window, but its type does not list them.
  const target = (shadow ?? window) as Pick<Window, 'addEventListener'>;
  const listening = new AbortController();
  const options = { capture: true, passive: false, signal: listening.signal };
  target.addEventListener('pointerdown', pointerdown, options);
  target.addEventListener('pointercancel', () => (press = null), options);
  // Sliders, lists of options and text fields act on these two, and do not wait for the click.
  target.addEventListener('touchstart', check, options);
  target.addEventListener('mousedown', check, options);
  target.addEventListener('click', click, options);
  target.addEventListener('keydown', keydown, options);
  target.addEventListener('keyup', keyup, options);
  return () => listening.abort();
}
