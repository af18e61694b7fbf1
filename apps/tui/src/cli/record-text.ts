import type { GameRecord, Seat } from '@inarow/engine';
import {
  hasColours,
  MARKS,
  printable,
  sideOfSeat,
  tagValue,
  usesStones,
} from '@inarow/engine/internal';
import { colourOfSide, roundOfRecord, taskText, timeControlText } from '@inarow/session';
import { showsMarkers, textBoard } from '../boards/text-board.js';

/** Each seat's marker, as the game showed it when it was played. */
function markersOf(record: GameRecord): readonly string[] {
  // Working out the players is slow, and most long files are an arena's, which chooses no markers.
  if (!Object.keys(record.tags).some((name) => /^(marker|colour)\d$/i.test(name))) return MARKS;
  return roundOfRecord(record).seats.map(({ marker }) => marker);
}

/** Whose turn it is, or how the round ended. */
function verdictOf(record: GameRecord, markers: readonly string[]): string {
  const { position, result, termination, tags } = record;
  function seatName(seat: Seat): string {
    const name = tagValue(tags, `Player${seat}`);
    if (!showsMarkers(position)) return name ? `${printable(name)} (seat ${seat})` : `Seat ${seat}`;
    return name ? `${printable(name)} (${markers[seat - 1]})` : markers[seat - 1]!;
  }
  if (result === null) {
    return `${seatName(position.turn!)} ${hasColours(position.game) ? taskText(position) : 'to move'}`;
  }
  const cause = termination === 'time' ? ' on time' : ` by ${printable(termination ?? '')}`;
  const how = termination && !position.outcome ? cause : '';
  if (result !== 'draw') return `${seatName(result)} wins${how}`;
  const loser = Number(tagValue(tags, 'Loser'));
  const lost = Number.isInteger(loser) && loser >= 1 && loser <= position.game.seats;
  return lost ? `${seatName(loser)} loses${how}; the others draw` : `Draw${how}`;
}

/** The same in the terms of a picture, which has the usual marks, or black and white stones. */
export function pictureVerdict(record: GameRecord): string {
  const { position } = record;
  const isPlain = usesStones(position) && position.game.seats === 2;
  const colours = [1, 2].map((seat) => {
    const side = sideOfSeat(position, seat);
    return side ? colourOfSide(side) : `Seat ${seat}`;
  });
  // The seat is already named by its colour.
  return verdictOf(record, isPlain ? colours : MARKS).replace(/ as (Black|White)$/, '');
}

/** A line on the time control, if the record has one. */
export function clockLine(record: GameRecord): string[] {
  const clock = tagValue(record.tags, 'TimeControl') && roundOfRecord(record).clock;
  return clock ? [`Clock: ${timeControlText(clock.control)}`] : [];
}

/** A record's last board, and a line on how it stands, both with the players' own markers. */
export function boardAndVerdict(record: GameRecord): { board: string; verdict: string } {
  const markers = markersOf(record);
  return {
    board: textBoard(record.position, markers, record.result !== null),
    verdict: verdictOf(record, markers),
  };
}
