import { InarowError } from '../errors.js';
import type { Game } from '../game.js';
import { BLACK } from '../games/mnk/line-rule.js';
import { isChoice } from '../games/mnk/sides.js';
import { tagValue, type RecordInput } from '../records/record.js';
import { columnLetter } from '../squares.js';
import { printable } from '../text.js';
import { namesByColour, pointOfSquare, winningColour } from './colours.js';
import { writeRuleNames } from './rule-names.js';
import { CHOICE, LOSSES, OTHER_TAGS, TAGS_OF_PROPERTIES } from './sgf-properties.js';

const NODES_A_LINE = 12;

/** Why SGF cannot hold a game, or null if it can. */
const whyNotSgf = ({ name, seats, spec }: Game): string | null =>
  name === 'mnk' && seats === 2 ? null : `SGF holds only k in a row for two players, not ${spec}`;

/** Nothing, if there is no value. */
function property(name: string, ...values: readonly string[]): string {
  const written = values
    .filter((value) => value !== '')
    .map(
      (value) =>
        `[${value
          .split('\n')
          .map(printable)
          .join('\n')
          .replace(/[\]\\]/g, '\\$&')}]`,
    );
  return written.length > 0 ? name + written.join('') : '';
}

function resultOf(record: RecordInput): { result: string; saysWhy: boolean } {
  const winner = winningColour(record);
  if (winner === null || winner === 'draw') return { result: winner ? '0' : '', saysWhy: false };
  const [letter = ''] = Object.entries(LOSSES).find(([, how]) => how === record.termination) ?? [];
  return { result: `${winner === BLACK ? 'B' : 'W'}+${letter}`, saysWhy: letter !== '' };
}

function rootOf(record: RecordInput): string[] {
  const { position, termination, tags = {} } = record;
  const { width, height } = position.game.rules.grid!;
  const [black, white] = namesByColour(record);
  const { result, saysWhy } = resultOf(record);
  const usual = Object.entries(TAGS_OF_PROPERTIES).map(([name, tag]) => {
    const value = tagValue(tags, tag) ?? '';
    // SGF's date has no time of day.
    return {
      name,
      tag,
      value: name === 'DT' ? value.replace(/^(\d{4}-\d\d-\d\d)T.*/, '$1') : value,
    };
  });
  const others = Object.entries({
    ...tags,
    ...(termination && !saysWhy && { Termination: termination }),
  })
    .filter(([name]) => !/^player[12]$/i.test(name))
    .filter(([name, text]) => !usual.some(({ tag, value }) => tag === name && value === text));
  return [
    `(;FF[4]GM[4]CA[UTF-8]SZ[${width === height ? width : `${width}:${height}`}]` +
      property('RU', writeRuleNames(position.game)),
    property('PB', black!) + property('PW', white!) + property('RE', result),
    usual.map(({ name, value }) => property(name, value)).join(''),
    property(OTHER_TAGS, ...others.map(([name, text]) => `${name}:${text}`)),
  ];
}

/**
 * One game of k in a row for two as SGF, which can be joined to others. Its rule, its opening with
 * the choices of colour, its tags and its comments all read back. Throws for any other game.
 */
export function writeSgf(record: RecordInput): string {
  const { position, comments = [] } = record;
  const problem = whyNotSgf(position.game);
  if (problem) throw new InarowError('bad-argument', problem);
  const commentAfter = (moves: number): string =>
    property('C', comments.flatMap(({ after, text }) => (after === moves ? text : [])).join('\n'));

  const lines = [...rootOf(record), commentAfter(0)];
  let stones = 0;
  for (const [at, move] of position.moves.entries()) {
    const node = isChoice(move)
      ? property(CHOICE, move)
      : property(
          stones++ % 2 === 0 ? 'B' : 'W',
          pointOfSquare(position, move).map(columnLetter).join(''),
        );
    if (at % NODES_A_LINE === 0) lines.push('');
    lines[lines.length - 1] += `;${node}${commentAfter(at + 1)}`;
  }
  return `${lines.filter(Boolean).join('\n')})\n`;
}
