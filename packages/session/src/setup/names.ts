import type { Random } from '@inarow/engine';
import { MARKS, printable, quote, shuffled } from '@inarow/engine/internal';
import stringWidth from 'string-width';
import { isHuman } from '../match/players.js';

export const LONGEST_NAME = 40;

/** The online name of someone who gives none. */
export const GUEST = 'Guest';

const BOT_NAMES = ['R2D2', 'Hal', 'Sonny', 'Marvin'];
/** The longest emoji take 15 units. Anything longer is a pile of accents. */
const LONGEST_MARKER = 32;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
const IGNORABLE = /\p{Default_Ignorable_Code_Point}/gu;

const ASCII = /^[ -~]*$/;

/** Made once and only when needed, because each takes native memory that is slow to be freed. */
let segmenter: Intl.Segmenter | undefined;

const countCharacters = (text: string): number =>
  ASCII.test(text) ? text.length : [...(segmenter ??= new Intl.Segmenter()).segment(text)].length;

const visiblePart = (text: string): string => text.replace(IGNORABLE, '');

/** What is left of a name or marker when differences that are easy to miss are taken away. */
export const likeness = (text: string): string =>
  visiblePart(text).normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();

const isAmong = (text: string, others: readonly string[]): boolean =>
  others.some((other) => likeness(other) === likeness(text));

/** The name itself, or if it is among those `taken`, the name with a number: `Ada #2`. */
export function distinctName(given: string, taken: readonly string[]): string {
  let name = given;
  for (let copy = 2; isAmong(name, taken); copy++) name = `${given} #${copy}`;
  return name;
}

/** Why a trimmed name will not do beside the names already `taken`, or null if it will. */
export function whyBadName(name: string, taken: readonly string[] = []): string | null {
  if (printable(name) !== name) return `the name ${quote(name)} holds a control character`;
  if (name.length > LONGEST_NAME * LONGEST_MARKER || countCharacters(name) > LONGEST_NAME) {
    return `a name may be ${LONGEST_NAME} characters long at most`;
  }
  if (!/\p{L}/u.test(visiblePart(name))) return `the name ${quote(name)} needs at least one letter`;
  return isAmong(name, taken) ? `the name ${quote(name)} is taken` : null;
}

/** Why a trimmed marker will not do beside the markers already `taken`, or null if it will. */
export function whyBadMarker(marker: string, taken: readonly string[] = []): string | null {
  if (marker.length > LONGEST_MARKER || countCharacters(marker) !== 1) {
    return `a marker is one character, not ${quote(marker)}`;
  }
  const isVisible = printable(marker) === marker && VISIBLE.test(visiblePart(marker));
  if (!isVisible || ![1, 2].includes(stringWidth(marker))) {
    return `the marker ${quote(marker)} cannot be shown in one square`;
  }
  return isAmong(marker, taken) ? `the marker ${quote(marker)} is taken` : null;
}

/** Gives each blank the first of its `choices` that nobody has. */
function fillBlanks(
  given: readonly string[],
  choices: (index: number) => readonly string[],
): string[] {
  const filled = [...given];
  for (const [index, text] of given.entries()) {
    if (text === '') filled[index] = choices(index).find((choice) => !isAmong(choice, filled))!;
  }
  return filled;
}

/** Blank markers take the next free one of X, O, V and N. */
export const fillMarkers = (markers: readonly string[]): string[] =>
  fillBlanks(markers, () => [...MARKS]);

/** A person without a name is numbered, and a bot draws one. */
export function fillNames(
  players: readonly { readonly name: string; readonly spec: string }[],
  random: Random,
): string[] {
  const botNames = shuffled(random, BOT_NAMES);
  const numbered = (from: number): string[] => players.map((_, step) => `Player ${from + step}`);
  return fillBlanks(
    players.map(({ name }) => name),
    (index) => (isHuman(players[index]!) ? numbered(index + 1) : botNames),
  );
}
