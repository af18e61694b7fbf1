export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A control as it was shown at one moment. The point is its centre. */
export interface Appearance extends Point {
  readonly label: string;
  /** Whether pressing it several times in a row is a normal way to use it. */
  readonly repeats: boolean;
}

/** The controls that could be pressed at one moment. */
export type Screen<Control> = ReadonlyMap<Control, Appearance>;

/** A touch, a mouse button or a key, from the moment that it goes down. */
export interface Press<Control> {
  /** The point of a touch or click, or the name of a key. */
  readonly source: Point | string;
  readonly startTime: number;
  /** Null if it began beside every control. A browser may still give a touch to the nearest. */
  readonly control: Control | null;
  readonly screen: Screen<Control>;
  /** The last press before it that acted. */
  readonly previous: Action<Control> | null;
}

/** A press that has acted on a control. */
export interface Action<Control> extends Pick<Press<Control>, 'source' | 'screen'> {
  readonly control: Control;
  readonly endTime: number;
}

/** A press that starts sooner than this after another may be the second half of a double press. */
export const DOUBLE_PRESS_MS = 400;
/** How far apart the two halves of a double tap may land, in CSS pixels. */
export const DRIFT = 24;
/** Nobody aims at two different things that are closer than this. */
const SAME_SPOT = 8;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function isUnchanged<Control>(
  control: Control,
  then: Screen<Control>,
  now: Screen<Control>,
): boolean {
  const [before, after] = [then.get(control), now.get(control)];
  return !!before && before.label === after?.label && distance(before, after) < SAME_SPOT;
}

/** Whether the control is the one that the user saw and aimed at when the press began. */
function wasAimedAt<Control>(
  press: Press<Control>,
  control: Control,
  now: Screen<Control>,
): boolean {
  if (control === press.control)
    return press.screen.get(control)?.label === now.get(control)?.label;
  return [control, press.control ?? control].every((each) => isUnchanged(each, press.screen, now));
}

/** How far a press is from the one before it. Two presses of one key count as the same spot. */
function gapBetween(first: Point | string, second: Point | string): number {
  if (typeof first === 'object' && typeof second === 'object') return distance(first, second);
  return first === second ? 0 : Infinity;
}

/** Whether the press is only the second half of a double press, or a key that is being held. */
function isEcho<Control>(press: Press<Control>, control: Control, now: Screen<Control>): boolean {
  const { previous, screen } = press;
  if (!previous || press.startTime - previous.endTime >= DOUBLE_PRESS_MS) return false;
  const gap = gapBetween(previous.source, press.source);
  if (gap > DRIFT) return false;
  if (control === previous.control) {
    const shown = screen.get(control);
    return !shown?.repeats || shown.label !== previous.screen.get(control)?.label;
  }
  // Small controls stand close together, so a neighbour that was there all along may be meant.
  const isNeighbour =
    now.has(previous.control) && isUnchanged(control, previous.screen, now) && gap >= SAME_SPOT;
  return !isNeighbour;
}

/** Whether a press may act on the control that it has ended on. */
export const mayAct = <Control>(
  press: Press<Control>,
  control: Control,
  now: Screen<Control>,
): boolean => wasAimedAt(press, control, now) && !isEcho(press, control, now);
