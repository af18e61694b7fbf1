/** What a record loses in the formats that hold only one line of moves, in words. */
import { isSwap } from '../games/mnk/opening.js';
import { openingOf } from '../games/mnk/sides.js';
import type { RecordInput } from '../records/record.js';
import { listOf } from '../text.js';
import { leaf, nodesOf, sizeOf } from '../tree/tree.js';

function notesIn({ position, comments = [], tree = leaf() }: RecordInput): string[] {
  const nodes = [...nodesOf(tree)];
  const hasComments = comments.length > 0 || nodes.some((node) => node.comments.length > 0);
  return [
    ...(sizeOf(tree) > position.moves.length ? ['variations'] : []),
    ...(nodes.some(({ mark }) => mark) ? ['marks such as "!"'] : []),
    ...(hasComments ? ['comments', 'clock times'] : []),
  ];
}

const noPlaceIn = (format: string, lost: readonly string[]): string | null =>
  lost.length > 0 ? `${format} has no place for ${listOf(lost, 'or')}` : null;

/** Null if a `.psq` file would lack nothing but tags. */
export function lostInPsq(record: RecordInput): string | null {
  const { game, setup } = record.position;
  return noPlaceIn('a .psq file', [
    ...(isSwap(openingOf(game)) ? ['the choice of colours'] : []),
    ...(setup === null ? [] : ['set-up stones (they become the first moves)']),
    ...notesIn(record),
  ]);
}

/** Null if a link would lack nothing but tags. */
export const lostInLink = (record: RecordInput): string | null =>
  noPlaceIn('a link', notesIn(record));
