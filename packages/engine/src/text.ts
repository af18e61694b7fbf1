const CONTROLS = /[\p{Cc}\u2028\u2029]/gu;
const DIRECTION_OVERRIDES = /[\u202a-\u202e\u2066-\u2069]/g;
const LONGEST_QUOTE = 40;

/** Text on one line, with nothing in it that a terminal would act on. */
export const printable = (text: string): string =>
  text
    .replace(CONTROLS, (control) => (/\s/.test(control) ? ' ' : '\ufffd'))
    .replace(DIRECTION_OVERRIDES, '');

/** The same, but with its line breaks. */
export const printableLines = (text: string): string => text.split('\n').map(printable).join('\n');

/** A user's text, made safe and short enough to stand in a message. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  return `"${printable(shown)}"`;
}

/** Whatever was thrown, as text that can stand in a message. */
export const reasonOf = (thrown: unknown): string =>
  printable(thrown instanceof Error ? thrown.message : String(thrown));

/** "a", "a or b", "a, b or c". */
export function listOf(items: readonly string[], conjunction: 'and' | 'or'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** Edits between two words, a swap of neighbours counting as one. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const above = rows[i - 1]!;
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const change = a[i - 1] === b[j - 1] ? 0 : 1;
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swap = swapped ? rows[i - 2]![j - 2]! + 1 : Infinity;
      row.push(Math.min(above[j]! + 1, row[j - 1]! + 1, above[j - 1]! + change, swap));
    }
    rows.push(row);
  }
  return rows[a.length]![b.length]!;
}

function nearest(word: string, choices: readonly string[]): string | undefined {
  if (word.length > LONGEST_QUOTE) return undefined;
  const completed = word.length >= 3 && choices.find((choice) => choice.startsWith(word));
  if (completed) return completed;
  let best: string | undefined;
  let bestDistance = Math.min(2, Math.floor(word.length / 2)) + 1;
  for (const choice of choices) {
    const distance = editDistance(word, choice);
    if (distance < bestDistance) [best, bestDistance] = [choice, distance];
  }
  return best;
}

/** The end of a message about a wrong word: the choice that was probably meant, or all of them. */
export function suggest(word: string, choices: readonly string[]): string {
  const meant = nearest(word.toLowerCase(), choices);
  return meant === undefined ? `choose ${listOf(choices, 'or')}` : `did you mean ${meant}?`;
}
