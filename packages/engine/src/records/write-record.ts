import { InarowError } from '../errors.js';
import { historyOf, type Position } from '../position.js';
import { printable, quote } from '../text.js';
import { LIMITS } from '../syntax/limits.js';
import {
  FIELD_TAGS,
  FORMAT_VERSION,
  resultOnBoard,
  type Comment,
  type GameResult,
  type RecordInput,
} from './record.js';

const LINE_WIDTH = 80;
const TAG_NAME = /^[a-z][\w-]{0,99}$/i;

/** Whatever is written must read back, so anything that would not is refused here. */
function demand(holds: boolean, problem: string): void {
  if (!holds) throw new InarowError('bad-argument', `cannot write the record: ${problem}`);
}

function tagLine([name, value]: readonly [string, string]): string {
  demand(TAG_NAME.test(name), `${quote(name)} is not a tag name`);
  demand(value.length <= LIMITS.tagLength, `the tag ${name} is too long`);
  return `[${name} "${printable(value).replace(/["\\]/g, '\\$&')}"]`;
}

function commentText({ text }: Comment): string {
  demand(!text.includes('}'), 'a comment cannot hold "}"');
  return `{${text.split('\n').map(printable).join('\n')}}`;
}

/** Moves and comments in order. A number goes before each turn of seat 1. */
function moveWords(last: Position, comments: readonly Comment[]): string[] {
  const history = historyOf(last);
  const stray = comments.find(({ after }) => history[after] === undefined);
  demand(!stray, `a comment follows move ${stray?.after}, which was not played`);
  let number = 0;
  return history.flatMap(({ previous, lastMove }, played) => {
    const notes = comments.filter(({ after }) => after === played).map(commentText);
    if (!previous) return notes;
    const startsRound = previous.turn === 1 && previous.previous?.turn !== 1;
    return [startsRound ? `${++number}. ${lastMove}` : lastMove!, ...notes];
  });
}

function wrap(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line === undefined || line.length + 1 + word.length > LINE_WIDTH) lines.push(word);
    else lines[lines.length - 1] = `${line} ${word}`;
  }
  return lines;
}

function resultOf({ position, result = null }: RecordInput): GameResult {
  const onBoard = resultOnBoard(position);
  if (result === null) return onBoard;
  const isSeat = Number.isInteger(result) && +result >= 1 && +result <= position.game.seats;
  demand(isSeat || result === 'draw', `${String(result)} is not a result`);
  demand(onBoard === null || onBoard === result, `the result ${result} contradicts the board`);
  return result;
}

/** The text of one record, ending in a blank line so that records can simply be joined. */
export function writeRecord(record: RecordInput): string {
  const { position, termination, tags = {}, comments = [] } = record;
  const names = Object.keys(tags).map((name) => name.toLowerCase());
  const repeated = [...FIELD_TAGS, ...names].find((name, index, all) => all.indexOf(name) < index);
  demand(repeated === undefined, `the tag ${repeated} would be written twice`);
  demand(names.length + FIELD_TAGS.length <= LIMITS.tags, 'it has too many tags');

  const head: (readonly [string, string])[] = [
    ['Game', position.game.spec],
    ['FormatVersion', String(FORMAT_VERSION)],
    ...Object.entries(tags).map(([name, value]) => [name, String(value)] as const),
    ['Result', String(resultOf(record) ?? '*')],
    ...(termination ? [['Termination', termination] as const] : []),
  ];
  const paragraphs = [head.map(tagLine), wrap(moveWords(position, comments))];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n\n`)
    .join('');
}
