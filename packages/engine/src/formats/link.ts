import { readLinkFields } from '../records/link.js';
import { forfeitBy, resultOnBoard, type GameRecord } from '../records/record.js';
import { errorAt } from '../syntax/limits.js';
import type { Line } from '../syntax/lines.js';
import { quote } from '../text.js';

/** Someone who edits a link may put spaces between its moves. */
const POSITION_LINK =
  /(?:#|%23)((?:game|board|moves)(?:=|%3D)[^\s<>"]*(?: [a-z]\d{1,2}\b[^\s<>"]*){0,400})/gi;
/** The sentence or the markup round a link is no part of it. */
const PUNCTUATION = /[.,;:)\]'’”»]{1,9}$/;
const ONLINE_LINK = /^\s*https?:\S*#\/(match|tournament|player)\//;

/** A diagram may itself end in dots, so it keeps as many of them as its last row needs. */
function readFields(text: string): NonNullable<ReturnType<typeof readLinkFields>> {
  const { length } = text.replace(PUNCTUATION, '');
  const read = (end: number): ReturnType<typeof readFields> => readLinkFields(text.slice(0, end))!;
  if (!/(^|&)board=[^&]*$/.test(text)) return read(length);
  for (let end = length; end < text.length; end++) {
    const link = read(end);
    if (link.ok) return link;
  }
  return read(text.length);
}

function recordOf(fields: string, line: number): GameRecord {
  const unescaped = fields.replace(/&amp;|%26/g, '&').replace(/%3D/gi, '=');
  const link = readFields(unescaped.toLowerCase());
  if (!link.ok) throw errorAt(line, link.error.message, link.error.code);
  const { position, end } = link.value;
  const { seats } = position.game;
  const record = { position, result: resultOnBoard(position), termination: null, comments: [] };
  if (end === null) return { ...record, tags: {} };

  const [, how, digit] = /^(resignation|forfeit|time|win)-([1-4])$/.exec(end) ?? [];
  const isDraw = end === 'agreement' || end === 'time';
  if (position.outcome || !(isDraw || Number(digit) <= seats)) {
    throw errorAt(line, `the game cannot end by ${quote(end)}`);
  }
  if (isDraw) return { ...record, result: 'draw', termination: end, tags: {} };
  if (how === 'win') return { ...record, result: Number(digit), tags: {} };
  return { ...record, ...forfeitBy(Number(digit), seats), termination: how! };
}

/** The games of the web app's links on a line. A link in a tag or a comment is only text. */
export function linksOn({ text, number }: Line): GameRecord[] {
  if (ONLINE_LINK.test(text)) {
    throw errorAt(number, 'a link to online play holds no moves; export the game from its page');
  }
  if (text.search(POSITION_LINK) < 0 || /\{|\[\s*\w+\s*"/.test(text)) return [];
  const links = new Set(Array.from(text.matchAll(POSITION_LINK), ([, fields]) => fields!));
  return [...links].map((fields) => recordOf(fields, number));
}
