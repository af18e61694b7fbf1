import type { Position, Result } from '@inarow/engine';
import { accepted, quote, readLinkFields, refused } from '@inarow/engine/internal';
import {
  agreedDrawn,
  givenUp,
  isLoss,
  newRound,
  type Progress,
  type Round,
} from '../match/round.js';
import { unnamedPeople } from './setup.js';

/** How a round ended before its board did: `resignation-2`, `time-1` or `agreement`. */
export function endingCode({ position, result, termination, loser }: Progress): string | null {
  if (result === null || position.outcome) return null;
  if (loser !== null) return `${termination}-${loser}`;
  if (termination === 'time' && result === 'draw') return 'time';
  // A record may give a result and no cause.
  return result === 'draw' ? 'agreement' : `win-${result}`;
}

/** The round with the ending that {@link endingCode} wrote, or null if it cannot end that way. */
export function withEnding(round: Round, code: string): Round | null {
  if (round.result !== null) return null;
  if (code === 'agreement') return agreedDrawn(round);
  if (code === 'time') return { ...round, result: 'draw', termination: code };
  const [, how, digit] = /^(resignation|forfeit|time|win)-([1-4])$/.exec(code) ?? [];
  const seat = Number(digit);
  if (!(seat <= round.seats.length)) return null;
  return isLoss(how) ? givenUp(round, seat, how) : { ...round, result: seat };
}

/** The part of a web address, from `#` on, that opens a round as it stands, or a position. */
export function linkTo(round: Progress | Pick<Progress, 'position'>): string {
  const { game, setup, moves } = round.position;
  const end = 'result' in round ? endingCode(round) : null;
  const board = setup === null ? '' : `&board=${setup}`;
  const played = moves.length > 0 ? `&moves=${moves.join(',')}` : '';
  return `#game=${game.spec}${board}${played}${end ? `&end=${end}` : ''}`;
}

/** A round at a position, with a person in every seat. */
const roundAt = (position: Position): Round => newRound(unnamedPeople(position.game), position);

/** The round that a link's `#...` names, or null if it is not that kind of link. */
export function readLink(hash: string): Result<Round> | null {
  const link = readLinkFields(hash);
  if (!link?.ok) return link;
  const { position, end } = link.value;
  const round = end ? withEnding(roundAt(position), end) : roundAt(position);
  return round ? accepted(round) : refused('bad-argument', `the game cannot end by ${quote(end!)}`);
}
