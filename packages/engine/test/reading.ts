import { readRecords, writeRecord } from '../src/index.js';

/** The records of some input. It throws a refusal. */
export function read(input, options?) {
  const records = readRecords(input, options);
  if (!records.ok) throw records.error;
  return records.value;
}

/** Each game's moves as one string. */
export const movesIn = (input, options?) =>
  read(input, options).map(({ position }) => position.moves.join(' '));

export const warningsOf = ({ warnings = [] }) => warnings.map(({ message }) => message).join('; ');

/** Black's next stone on h8 would make a double three. */
export const BEFORE_A_FOUL = 'f8 a1 g8 a3 h9 a5 h10 a7';

/** A record's moves, variations and comments as a record writes them, on one line and unnumbered. */
export const movesText = (record) =>
  writeRecord(record)
    .replace(/^(\[.*\n)+/, '')
    .replace(/\s+/g, ' ')
    .replace(/\d+\.+ /g, '')
    .trim();

/** The bytes of a RenLib library, whose nodes are given as Latin-1. */
export const library = (nodes) =>
  Buffer.from(`\xffRenLib\xff\x03\x04${'\xff'.repeat(10)}${nodes}`, 'latin1');
