import type { GameRecord, Seat } from '@inarow/engine';
import { MARKS, printable, tagValue } from '@inarow/engine/internal';

/** A seat as the text board shows it, with its player's name if the record has one. */
function seatName({ position, tags }: GameRecord, seat: Seat): string {
  const name = tagValue(tags, `Player${seat}`);
  const mark = 'inHand' in Object(position.details) ? `seat ${seat}` : MARKS[seat - 1]!;
  return name ? `${printable(name)} (${mark})` : mark.replace(/^s/, 'S');
}

/** Whose turn it is, or how the round ended. */
export function verdict(record: GameRecord): string {
  const { position, result, termination, tags } = record;
  if (result === null) return `${seatName(record, position.turn!)} to move`;
  const how = termination && !position.outcome ? ` by ${printable(termination)}` : '';
  if (result !== 'draw') return `${seatName(record, result)} wins${how}`;
  const loser = Number(tagValue(tags, 'Loser'));
  const lost = Number.isInteger(loser) && loser >= 1 && loser <= position.game.seats;
  return lost ? `${seatName(record, loser)} loses${how}; the others draw` : `Draw${how}`;
}
