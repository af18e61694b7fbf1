// Tabs, exports and imports make copies of a match. These functions say how two copies relate.
import { currentRound, type Match } from './match.js';
import { mergedTrees } from './merged-trees.js';
import type { Contestant } from './players.js';
import { assisted, hasBegun, isTouched, type Progress, type Round } from './round.js';

/**
 * A round's diagram, moves and ending as one string. One copy continues another exactly when its
 * trace starts with the other's, and nothing continues a round that has ended.
 */
export function traceOf({ position, result, loser }: Progress): string {
  const ending = result === null ? '' : `=${result},${loser ?? ''}.`;
  const diagram = position.setup === null ? [] : [`[${position.setup}]`];
  // One join gives a flat string, which takes least memory when many traces are kept.
  return [...diagram, ...position.moves, ending].join(' ');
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

/** A round with the comments, variations and tags that only another copy of it has. */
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
    ...round,
    comments: [...round.comments, ...copy.comments.filter(isNew)].sort((a, b) => a.after - b.after),
    otherTags: { ...round.otherTags, ...Object.fromEntries(newTags) },
    firstResult: round.firstResult ?? copy.firstResult,
    botTime: round.botTime ?? copy.botTime,
    tree: round.tree && copy.tree ? mergedTrees(round.tree, copy.tree) : (round.tree ?? copy.tree),
  };
}

/** A stored match with the comments and tags of an older copy, which changes no play or result. */
export function annotatedFrom(stored: Match, older: Match): Match {
  const copies = roundsById(older);
  const rounds = stored.rounds.map((round) => withNotesOf(round, copies.get(round.id)));
  return { ...stored, rounds };
}

const specsOf = ({ seats }: Round): string =>
  JSON.stringify(seats.map(({ spec, absent }) => absent ?? spec));

/** A finished round, taking the place of a stored copy with the same end. Its help is settled. */
function replacingResult(round: Round, stored: Round): Round {
  // A copy in which a seat changed hands is a second playing of the round, and not a correction.
  const isCorrection = round.assists.includes('level') === stored.assists.includes('level');
  const seats = round.seats.map((player, at): Contestant => {
    const { kind, spec, absent } = isCorrection ? player : (stored.seats[at] ?? player);
    return { ...player, kind, spec, absent };
  });
  return { ...round, seats, assists: stored.assists };
}

/** A round, taking the place of a stored copy that it continues or equals. */
function replacing(round: Round, stored: Round | undefined): Round {
  if (!stored) return round;
  const noted = withNotesOf(round, stored);
  if (traceOf(round) !== traceOf(stored)) {
    // Its own players made its moves, whoever had taken a seat in the stored copy.
    return assisted(noted, ...stored.assists.filter((help) => help !== 'level'));
  }
  if (round.result !== null) return replacingResult(noted, stored);
  const redo = round.redo.length > 0 ? round.redo : stored.redo;
  const merged = assisted({ ...noted, redo }, ...stored.assists);
  const isReseated = isTouched(merged) && specsOf(round) !== specsOf(stored);
  return isReseated ? assisted(merged, 'level') : merged;
}

/** A stored round that follows `last`, with the players of `last` if they have been edited. */
function following(next: Round, last: Round, storedLast: Round): Round {
  if (JSON.stringify(last.seats) === JSON.stringify(storedLast.seats)) return next;
  const seats = next.seats.map(({ index }) => last.seats.find((each) => each.index === index)!);
  return replacing({ ...next, seats }, next);
}

/**
 * A match that takes the place of a stored copy that it covers. Its players stand. The stored copy
 * adds its notes, the help that it took, and what redo can bring back.
 */
export function absorbing(match: Match, stored: Match): Match {
  const copies = roundsById(stored);
  const rounds = match.rounds.map((round) => replacing(round, copies.get(round.id)));
  const [last, next] = [rounds.at(-1)!, currentRound(stored)];
  const storedLast = stored.rounds.at(-2);
  if (storedLast?.id === last.id) rounds.push(following(next, last, storedLast));
  return { ...match, rounds };
}
