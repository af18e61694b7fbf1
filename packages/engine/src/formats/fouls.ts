/** Managers and clubs keep a last move that was not allowed, and count it as a loss. */
import type { MnkDetails } from '../games/mnk/details.js';
import { BLACK } from '../games/mnk/line-rule.js';
import { whyForbidden } from '../games/mnk/restricted-rules.js';
import { lineRuleOf, nextSideOf, openingStepOf } from '../games/mnk/sides.js';
import type { Position } from '../position.js';
import { forfeitBy, tagValue, type GameRecord } from '../records/record.js';
import { warning, withWarnings } from './warnings.js';

export interface Foul {
  readonly kind: 'taken' | 'forbidden';
  readonly reason: string;
}

/** What is wrong with a stone on a square in k in a row for two, if that loses the game. */
export function foulOf(position: Position, square: string): Foul | null {
  const { game, outcome } = position;
  if (game.name !== 'mnk' || game.seats !== 2 || outcome) return null;
  if (openingStepOf(position) === 'choose') return null;
  if (/\d/.test(square) && position.moves.includes(square)) {
    return { kind: 'taken', reason: `${square} is taken` };
  }
  if (lineRuleOf(game) !== 'renju' || nextSideOf(position) !== BLACK) return null;
  if (position.tryPlay(square).ok) return null;
  const point = (position.details as MnkDetails).forbidden!.find((each) => each.square === square);
  return point ? { kind: 'forbidden', reason: whyForbidden(point) } : null;
}

/** The record, lost by the seat that is to move. */
export function forfeited(record: GameRecord, { reason }: Foul): GameRecord {
  const { position, tags } = record;
  const lost = {
    ...record,
    result: forfeitBy(position.turn!, 2).result,
    termination: 'forfeit',
    tags: tagValue(tags, 'Reason') === undefined ? { ...tags, Reason: reason } : tags,
  };
  return withWarnings(lost, [warning(`the last move was read as a forfeit, because ${reason}`)]);
}
