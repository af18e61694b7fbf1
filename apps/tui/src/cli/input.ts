import {
  InarowError,
  newGame,
  streamRecords,
  type GameRecord,
  type NewGameOptions,
  type Position,
} from '@inarow/engine';
import { historyOf, readMoveList, resultOnBoard } from '@inarow/engine/internal';
import type { Command } from 'commander';
import { createReadStream, existsSync } from 'node:fs';
import { wholeNumber } from './flags.js';
import {
  notationOption,
  readingProblem,
  recordOption,
  splitOption,
  withAdvice,
  type ListFlags,
} from './reading.js';
import { warn } from './run.js';

export interface FileFlags extends ListFlags {
  readonly game?: string | undefined;
  readonly record?: number | undefined;
  /** Hears what reading left out or assumed. */
  readonly onWarning?: (message: string) => void;
}

export interface InputFlags extends FileFlags {
  readonly moves?: string;
  readonly move?: number;
}

const LINK = /^https?:\/\/|#(game|moves)=/;
/** These tags describe the whole round, and would be untrue of an earlier position. */
const TAG_OF_THE_END = /^(roundid|loser|reason|timespent|redo)$/i;

/** Declares INPUT: a file, `-`, a link, or `--game` with `--moves`. */
export const takeInput = (command: Command): Command =>
  command
    .argument('[FILE]', 'a record, SGF, .psq, .rec or .pos file, a link, or - for standard input')
    .option('--game <GAME>', 'a game instead of a file, or the game or rule that a file leaves out')
    .option('--moves <MOVES>', 'the moves played in --game, such as "b2 a1"')
    .addOption(recordOption())
    .option(
      '--move <N>',
      'take the position after N moves',
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
    )
    .addOption(notationOption())
    .addOption(splitOption());

/** The position after the moves of `--moves`. */
export function positionAfter(
  game: string,
  moves: string,
  flags: ListFlags & Pick<NewGameOptions, 'board' | 'turn'>,
): Position {
  const { board, turn, notation } = flags;
  const start = newGame(game, { board, turn });
  try {
    const { position, warnings } = readMoveList(start, moves, notation);
    for (const warning of warnings) warn(withAdvice(warning));
    return position;
  } catch (error) {
    throw error instanceof InarowError ? new InarowError(error.code, readingProblem(error)) : error;
  }
}

const standing = (position: Position): GameRecord => ({
  position,
  result: resultOnBoard(position),
  termination: null,
  tags: {},
  comments: [],
});

/** A record as it stood after some of its moves. */
function cutTo(record: GameRecord, moves: number | undefined): GameRecord {
  const { length } = record.position.moves;
  if (moves === undefined || moves === length) return record;
  if (moves > length) {
    throw new InarowError(
      'bad-argument',
      `--move ${moves} is past the end: the last move is ${length}`,
    );
  }
  const tags = Object.entries(record.tags).filter(
    ([name, value]) =>
      !TAG_OF_THE_END.test(name) && !(name === 'SetupMoves' && Number(value) > moves),
  );
  return {
    ...standing(historyOf(record.position)[moves]!),
    tags: Object.fromEntries(tags),
    comments: record.comments.filter(({ after }) => after <= moves),
  };
}

/** The records of a file or a link, one at a time. There is at least one, and errors name the file. */
export async function* recordsInFile(file: string, flags: FileFlags): AsyncGenerator<GameRecord> {
  const { game, notation, split, record: wanted, onWarning } = flags;
  const isLink = LINK.test(file) && !existsSync(file);
  const name = isLink ? 'the link' : file === '-' ? 'standard input' : file;
  let count = 0;
  try {
    const chunks = isLink ? [file] : file === '-' ? process.stdin : createReadStream(file);
    for await (const record of streamRecords(chunks, { game, notation, split, name })) {
      if (++count < (wanted ?? 0)) continue;
      for (const warning of record.warnings ?? []) {
        onWarning?.(`${name}${count > 1 ? `, game ${count}` : ''}: ${withAdvice(warning)}`);
      }
      yield record;
      if (count === wanted) return;
    }
  } catch (error) {
    throw error instanceof InarowError
      ? new InarowError(error.code, `${name}: ${readingProblem(error)}`)
      : new InarowError('bad-argument', `cannot read ${name}: ${readingProblem(error)}`);
  }
  if (count === 0) throw new InarowError('bad-record', `${name} holds no game`);
  if (wanted !== undefined) {
    const held = count === 1 ? '1 game' : `${count} games`;
    throw new InarowError(
      'bad-argument',
      `--record ${wanted} is past the end: ${name} holds ${held}`,
    );
  }
}

/** The records that INPUT names. */
export async function* readInput(
  file: string | undefined,
  flags: InputFlags,
): AsyncGenerator<GameRecord> {
  const { game, moves, move, record = 1 } = flags;
  if (file === undefined) {
    if (game === undefined) {
      const forms = 'a file, a link, - for standard input, or --game GAME [--moves "..."]';
      throw new InarowError('bad-argument', `which game? Give ${forms}`);
    }
    if (record > 1) throw new InarowError('bad-argument', '--record picks a game of a file');
    yield cutTo(standing(positionAfter(game, moves ?? '', flags)), move);
    return;
  }
  if (moves !== undefined)
    throw new InarowError('bad-argument', 'give a file or --moves, not both');
  // A wrong --game is refused even if every record has a Game tag.
  if (game !== undefined) newGame(game);
  for await (const whole of recordsInFile(file, { ...flags, onWarning: warn }))
    yield cutTo(whole, move);
}
