// JSON in the tags of a record. A tag is short, so it goes in `NAME1`, `NAME2` and so on.
import type { Round } from '../match/round.js';

/** Well within what one tag may hold. */
const TAG_LENGTH = 5000;

export function jsonTags(name: string, value: unknown): Record<string, string> {
  // Escaped, every character survives in a tag, and none is cut in half between two tags.
  const json = JSON.stringify(value).replace(
    /[^!-~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const pieces = json.match(new RegExp(`.{1,${TAG_LENGTH}}`, 'g'))!;
  return Object.fromEntries(pieces.map((piece, at) => [`${name}${at + 1}`, piece]));
}

/** The text of a round's tags of that name, which is empty if it has none, and the round without them. */
export function splitJsonTags(name: string, round: Round): { json: string; round: Round } {
  const isPiece = new RegExp(`^${name}\\d+$`, 'i');
  const tags = Object.entries(round.otherTags);
  const pieces = tags.filter(([tag]) => isPiece.test(tag));
  if (pieces.length === 0) return { json: '', round };
  const otherTags = Object.fromEntries(tags.filter((tag) => !pieces.includes(tag)));
  return { json: pieces.map(([, text]) => text).join(''), round: { ...round, otherTags } };
}
