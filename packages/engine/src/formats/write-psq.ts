import { InarowError } from '../errors.js';
import type { Game } from '../game.js';
import { isSwap } from '../games/mnk/opening.js';
import { lineRuleOf, openingOf, stonesOf } from '../games/mnk/sides.js';
import { tagValue, type RecordInput } from '../records/record.js';
import { listOf, printable } from '../text.js';
import { namesByColour, pointOfSquare, winningColour } from './colours.js';
import { readRuleNames, writeRuleNames } from './rule-names.js';

/** Why a `.psq` file cannot hold a game, or null if it can. */
const whyNotPsq = ({ name, seats, options, spec }: Game): string | null =>
  name === 'mnk' && seats === 2 && options.k === 5
    ? null
    : `a .psq file holds only five in a row for two players, not ${spec}`;

/** What a `.psq` file of the record would lack, in words. Null if that is nothing but tags. */
export function lostInPsq({ position, comments = [] }: RecordInput): string | null {
  const lost = [
    ...(isSwap(openingOf(position.game)) ? ['the choice of colours'] : []),
    ...(comments.length > 0 ? ['comments or clock times'] : []),
  ];
  return lost.length > 0 ? `a .psq file has no place for ${listOf(lost, 'or')}` : null;
}

/** The tournament's name is the format's only place for the rule. */
function eventOf({ position: { game }, tags = {} }: RecordInput): string {
  const names = writeRuleNames(game);
  const opening = openingOf(game);
  if (opening !== 'free') return isSwap(opening) ? names.split(',')[0]! : names;
  const event = printable(tagValue(tags, 'Event') ?? '');
  return /^\p{L}[^,]*$/u.test(event) && readRuleNames(event).rule === lineRuleOf(game)
    ? event
    : names;
}

/**
 * One game of five in a row as a `.psq` file, with its players by colour, its rule and its result.
 * The format has no place for comments or a swap opening's choices. Throws for any other game.
 */
export function writePsq(record: RecordInput): string {
  const { position } = record;
  const problem = whyNotPsq(position.game);
  if (problem) throw new InarowError('bad-argument', problem);
  const { width, height } = position.game.rules.grid!;
  const given = namesByColour(record);
  const names = given.map((name, at) => {
    const colour = at === 0 ? 'Black' : 'White';
    // A name must not pass for a move, a result, a header, a tag or a link.
    const safe = name.replace(/[[#%]/g, ' ').trim();
    return /^(?!piskvorky|https?:)\p{L}/iu.test(safe) ? safe : `${colour} ${safe}`.trim();
  });
  const winner = winningColour(record);
  const lines = [
    `Piskvorky ${width}x${height}, 0:0, 0`,
    ...stonesOf(position).map((stone) => `${pointOfSquare(position, stone).map((n) => n + 1)},0`),
    ...(given.some(Boolean) ? names : []),
    '-1',
    `${winner === 'draw' ? 0 : (winner ?? '*')},${eventOf(record)}`,
  ];
  return `${lines.join('\n')}\n`;
}
