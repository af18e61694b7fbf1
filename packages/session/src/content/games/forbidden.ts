// What both apps say about the points on which renju does not let Black play.
import type { ForbiddenPoint, MnkDetails, Position } from '@inarow/engine';
import { lineRuleOf } from '@inarow/engine/internal';

/** None unless a game of renju goes on. They are the same whoever is to move. */
export const forbiddenIn = (position: Position): readonly ForbiddenPoint[] =>
  lineRuleOf(position.game) === 'renju' && !position.outcome
    ? (position.details as MnkDetails).forbidden!
    : [];

/** `forbidden for Black: double three`. */
export const forbiddenText = ({ reason }: ForbiddenPoint): string =>
  `forbidden for Black: ${reason}`;

export const forbiddenAt = (position: Position, move: string | null): ForbiddenPoint | undefined =>
  forbiddenIn(position).find(({ square }) => square === move);
