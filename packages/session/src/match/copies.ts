// Tabs, exports and imports make copies of a match. These functions say how two copies relate.
import { currentRound, type Match } from './match.js';
import { assisted, hasBegun, type Progress, type Round } from './round.js';

/**
 * A round's moves and ending as one string. One copy continues another exactly when its trace
 * starts with the other's, and nothing continues a round that has ended.
 */
export function traceOf({ position, result, loser }: Progress): string {
  const ending = result === null ? '' : `=${result},${loser ?? ''}.`;
  // One join gives a flat string, which takes least memory when many traces are kept.
  return [...position.moves, ending].join(' ');
}

const roundsById = ({ rounds }: Match): Map<string, Round> =>
  new Map(rounds.map((round) => [round.id, round]));

/** Whether `whole` holds every move and every result of `part`. */
export function covers(whole: Match, part: Match): boolean {
  const held = roundsById(whole);
  return part.rounds.filter(hasBegun).every((round) => {
    const copy = held.get(round.id);
    return copy !== undefined && traceOf(copy).startsWith(traceOf(round));
  });
}

/** Whether two copies stand at the same point of the same round. */
export function isAtSamePoint(one: Match, other: Match): boolean {
  const [a, b] = [currentRound(one), currentRound(other)];
  return a.id === b.id && traceOf(a) === traceOf(b);
}

/** A round with the help, comments and tags that only another copy of it has. */
function withNotesOf(round: Round, copy: Round | undefined): Round {
  if (!copy) return round;
  const isNew = ({ after, text }: Round['comments'][number]): boolean =>
    after <= round.position.moves.length &&
    !round.comments.some((own) => own.after === after && own.text === text);
  const ownTags = Object.keys(round.otherTags).map((name) => name.toLowerCase());
  const newTags = Object.entries(copy.otherTags).filter(
    ([name]) => !ownTags.includes(name.toLowerCase()),
  );
  return {
    ...assisted(round, ...copy.assists),
    comments: [...round.comments, ...copy.comments.filter(isNew)].sort((a, b) => a.after - b.after),
    otherTags: { ...round.otherTags, ...Object.fromEntries(newTags) },
  };
}

/** The copy that got further, with the notes of a copy that it covers. */
export function absorbing(further: Match, covered: Match): Match {
  const copies = roundsById(covered);
  const rounds = further.rounds.map((round) => withNotesOf(round, copies.get(round.id)));
  return { ...further, rounds };
}
