import type { Position } from '@inarow/engine';
import { historyOf } from '@inarow/engine/internal';
import type { Contestant } from './players.js';
import { playerIn, type Round } from './round.js';

/** One player's unbroken run of moves. */
export interface Turn {
  /** As in a record, it starts at 1, and goes up each time that seat 1 is to move. */
  readonly number: number;
  readonly player: Contestant;
  /** The position after each of the turn's moves. Its `lastMove` is the move. */
  readonly positions: readonly Position[];
}

/** The moves of a round, for a list to show. */
export function turnsOf(round: Round): Turn[] {
  const turns: (Turn & { positions: Position[] })[] = [];
  for (const position of historyOf(round.position).slice(1)) {
    const seat = position.previous!.turn;
    const player = playerIn(round, seat)!;
    const last = turns.at(-1);
    if (last?.player === player) last.positions.push(position);
    else
      turns.push({
        number: last ? last.number + Number(seat === 1) : 1,
        player,
        positions: [position],
      });
  }
  return turns;
}
