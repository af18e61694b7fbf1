import type { Round } from '@inarow/session';
import { stoneOfSeat } from '../boards/mnk/stones.js';

const STONES = { black: 'Black', white: 'White' };

function plainStone({ position, seats }: Round, seat: number): 'black' | 'white' | null {
  const kind = stoneOfSeat(position, seats, seat)?.kind ?? 'marked';
  return kind === 'marked' ? null : kind;
}

/** The coach calls players by their markers, which plain stones do not show: X becomes Black. */
export const spoken = (text: string, round: Round | null): string =>
  text.replace(/\b[XO]\b/g, (marker) => {
    const seat = (round?.seats.findIndex((player) => player.marker === marker) ?? -1) + 1;
    const stone = round && seat > 0 && plainStone(round, seat);
    return stone ? STONES[stone] : marker;
  });

/** The colour that stands for a seat in a bar or a graph. */
export const colourOf = (round: Round, seat: number): string =>
  plainStone(round, seat) ?? round.seats[seat - 1]!.colour;
