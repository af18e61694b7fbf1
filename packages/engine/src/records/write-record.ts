import { printable, quote } from '../text.js';
import { LIMITS } from '../syntax/limits.js';
import {
  FIELD_TAGS,
  isDiagram,
  resultOnBoard,
  tagValue,
  type GameResult,
  type RecordInput,
} from './record.js';

import { moveWords } from './move-words.js';
import { holdsMoreThan, treeOf } from './record-tree.js';
import { demand } from './writable.js';

const LINE_WIDTH = 80;
const TAG_NAME = /^[a-z][\w-]{0,99}$/i;

function tagLine([name, value]: readonly [string, string]): string {
  demand(TAG_NAME.test(name), `${quote(name)} is not a tag name`);
  demand(value.length <= LIMITS.tagLength, `the tag ${name} is too long`);
  return `[${name} "${printable(value).replace(/["\\]/g, '\\$&')}"]`;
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
  const stray = comments.find(
    ({ after }) => position.moves[after - 1] === undefined && after !== 0,
  );
  demand(!stray, `a comment follows move ${stray?.after}, which was not played`);

  const { setup, moves } = position;
  const tree = treeOf(record);
  const needsFormat2 =
    setup !== null || holdsMoreThan(tree, moves) || comments.some(({ text }) => text.includes('}'));
  const board = tagValue(tags, 'board');
  const isBoardFree =
    board === undefined || (setup === null && !(needsFormat2 && isDiagram(board)));
  demand(isBoardFree, 'the tag Board is kept for the position that a game starts from');

  const head: (readonly [string, string])[] = [
    ['Game', position.game.spec],
    ['FormatVersion', needsFormat2 ? '2' : '1'],
    ...(setup === null ? [] : [['Board', setup] as const]),
    ...Object.entries(tags).map(([name, value]) => [name, String(value)] as const),
    ['Result', String(resultOf(record) ?? '*')],
    ...(termination ? [['Termination', termination] as const] : []),
  ];
  const paragraphs = [head.map(tagLine), wrap(moveWords(position, tree, needsFormat2))];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n\n`)
    .join('');
}
