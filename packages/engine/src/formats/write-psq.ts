import { attempt, InarowError } from '../errors.js';
import type { Game } from '../game.js';
import { BLACK, WHITE } from '../games/mnk/line-rule.js';
import { isSwap } from '../games/mnk/opening.js';
import { lineRuleOf, nextSideOf, openingOf, stonesOf } from '../games/mnk/sides.js';
import { firstOf, startOf, type Position } from '../position.js';
import { tagValue, type RecordInput } from '../records/record.js';
import { printable } from '../text.js';
import { namesByColour, pointOfSquare, winningColour } from './colours.js';
import { readRuleNames, writeRuleNames } from './rule-names.js';
import { inTurn } from './steps.js';

/** Why a `.psq` file cannot hold a game, or null if it can. */
const whyNotPsq = ({ name, seats, options, spec }: Game): string | null =>
  name === 'mnk' && seats === 2 && options.k === 5
    ? null
    : `a .psq file holds only five in a row for two players, not ${spec}`;

/** The format has only moves, so set-up stones must be such as moves could have placed. */
function setUpStonesOf(position: Position): string[] {
  const start = firstOf(position);
  if (start.setup === null) return [];
  const squares = start.game.squares.flat().map(({ name }) => name);
  const stones = [BLACK, WHITE].map((side) =>
    squares.filter((square) => start.at(square) === side),
  );
  const takeTurns = stones[0]!.length - stones[1]!.length === (nextSideOf(start) === BLACK ? 0 : 1);
  const order = takeTurns ? attempt(() => inTurn(startOf(start.game), stones)) : undefined;
  if (order?.ok) return order.value;
  const reason = 'a .psq file holds only moves, and no moves lead to this set-up position';
  throw new InarowError('bad-argument', `${reason}; SGF can hold it`);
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
 * The format has no place for comments, variations or a swap opening's choices. Set-up stones become
 * the first moves. Throws if they cannot take turns, and for any other game.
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
  const stones = [...setUpStonesOf(position), ...stonesOf(position)];
  const lines = [
    `Piskvorky ${width}x${height}, 0:0, 0`,
    ...stones.map((stone) => `${pointOfSquare(position, stone).map((n) => n + 1)},0`),
    ...(given.some(Boolean) ? names : []),
    '-1',
    `${winner === 'draw' ? 0 : (winner ?? '*')},${eventOf(record)}`,
  ];
  return `${lines.join('\n')}\n`;
}
