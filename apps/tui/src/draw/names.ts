import { cut, widthOf } from './text.js';

/** A name keeps this many columns, even if the end of its sentence then has to go. */
const SHORTEST_NAME = 4;

type Named = readonly { readonly name: string }[];

/** A sentence with every name in it cut to a width. */
export function withShortNames(text: string, players: Named, width: number): string {
  const names = players
    .map(({ name }) => name)
    .filter((name) => widthOf(name) > width)
    .sort((a, b) => b.length - a.length);
  if (names.length === 0) return text;
  const choices = names.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|');
  return text.replace(new RegExp(`(?<!\\w)(?:${choices})(?!\\w)`, 'g'), (name) => cut(name, width));
}

/** A sentence cut to a width. The names in it are shortened first, so that it keeps its meaning. */
export function fitSentence(text: string, players: Named, width: number): string {
  let fitted = text;
  const longest = Math.min(width, Math.max(...players.map(({ name }) => widthOf(name))));
  for (let room = longest; room >= SHORTEST_NAME && widthOf(fitted) > width; room--) {
    fitted = withShortNames(text, players, room);
  }
  return cut(fitted, width);
}
