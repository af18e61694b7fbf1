import type { Position } from '@inarow/engine';

export const [OWN, OPPONENT] = [1, 2] as const;

/** Whose stone is on each square, by its name. Gomocup has no colours, and no order of moves. */
export type Stones = ReadonlyMap<string, number>;

/** A position with these stones, and their owner to move. Throws if no game has one. */
export function positionOf(start: Position, stones: Stones): Position {
  const ownedBy = (owner: number): string[] =>
    [...stones.keys()].filter((square) => stones.get(square) === owner);
  const [own, theirs] = [ownedBy(OWN), ownedBy(OPPONENT)];
  const lead = theirs.length - own.length;
  if (lead !== 0 && lead !== 1) {
    const counts = `${own.length} own and ${theirs.length} opposing stones`;
    throw new Error(`no game has me to move with ${counts}`);
  }
  const seats = lead === 0 ? [own, theirs] : [theirs, own];
  let position = start;
  for (let played = 0; played < stones.size; played++) {
    position = position.play(seats[played % 2]![played >> 1]!);
    if (position.outcome) throw new Error('the game on this board is already over');
  }
  return position;
}
