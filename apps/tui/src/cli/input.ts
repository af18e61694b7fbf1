import {
  InarowError,
  newGame,
  streamRecords,
  tryNewGame,
  type GameRecord,
  type NewGameOptions,
  type Position,
} from '@inarow/engine';
import {
  changedAt,
  historyOf,
  readMoveList,
  resultOnBoard,
  treeOf,
  withTree,
} from '@inarow/engine/internal';
import type { Command } from 'commander';
import { createReadStream, existsSync } from 'node:fs';
import { boardOption, turnOption, wholeNumber } from './flags.js';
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

type StartFlags = ListFlags & Pick<NewGameOptions, 'board' | 'turn'>;

export interface InputFlags extends FileFlags, StartFlags {
  readonly moves?: string;
  readonly move?: number;
}

const LINK = /^https?:\/\/|#(game|board|moves)=/;
/** These tags describe the whole round, and would be untrue of an earlier position. */
const TAG_OF_THE_END = /^(roundid|loser|reason|timespent|redo)$/i;

/** Declares INPUT: a file, `-`, a link, or `--game` with `--board` and `--moves`. */
export const takeInput = (command: Command): Command =>
  command
    .argument(
      '[FILE]',
      'a record, SGF, .psq, .rec, .pos or .lib file, a link, or - for standard input',
    )
    .option('--game <GAME>', 'a game instead of a file, or the game or rule that a file leaves out')
    .addOption(boardOption())
    .addOption(turnOption())
    .option('--moves <MOVES>', 'the moves played in --game, such as "b2 a1"')
    .addOption(recordOption())
    .option(
      '--move <N>',
      'take the position after N moves',
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
    )
    .addOption(notationOption())
    .addOption(splitOption());

/** The game of `--board` and `--moves`. */
function typedRecord(game: string, moves: string, flags: StartFlags): GameRecord {
  const { board, turn, notation } = flags;
  if (board === undefined && turn !== undefined) {
    throw new InarowError(
      'bad-argument',
      '--turn says who moves in the diagram of --board; give both',
    );
  }
  const start = newGame(game, { board, turn });
  try {
    const { warnings, ...read } = readMoveList(start, moves, notation);
    for (const warning of warnings) warn(withAdvice(warning));
    return { ...standing(read.position), ...read };
  } catch (error) {
    throw error instanceof InarowError ? new InarowError(error.code, readingProblem(error)) : error;
  }
}

/** The position after the main line of `--moves`, to play on from. */
export function positionAfter(game: string, moves: string, flags: StartFlags): Position {
  const { position, tree } = typedRecord(game, moves, flags);
  if (tree)
    warn('the game goes on from the main line of --moves, without its variations and marks');
  return position;
}

const standing = (position: Position): GameRecord => ({
  position,
  result: resultOnBoard(position),
  termination: null,
  tags: {},
  comments: [],
});

/** A record as it stood after some of its moves, with the variations that replace any of those. */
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
  const position = historyOf(record.position)[moves]!;
  const tree = changedAt(treeOf(record), position.moves, (node) => ({ ...node, children: [] }));
  return withTree({ ...standing(position), tags: Object.fromEntries(tags) }, tree);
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
    if (game === undefined && flags.board !== undefined) {
      throw new InarowError('bad-argument', 'a diagram of which game? Give --game beside --board');
    }
    if (game === undefined) {
      const forms = 'a file, a link, - for standard input, or --game GAME [--moves "..."]';
      throw new InarowError('bad-argument', `which game? Give ${forms}`);
    }
    if (record > 1) throw new InarowError('bad-argument', '--record picks a game of a file');
    yield cutTo(typedRecord(game, moves ?? '', flags), move);
    return;
  }
  // Other commands take a game here. It is not loaded, since a script may pass on a stranger's link.
  if ((/^module:/i.test(file) || tryNewGame(file).ok) && !existsSync(file)) {
    throw new InarowError('bad-argument', `there is no file ${file}; name a game with --game`);
  }
  const clash = (['moves', 'board', 'turn'] as const).find((flag) => flags[flag] !== undefined);
  if (clash) {
    const advice = clash === 'moves' ? '' : '; the moves after a diagram go in --moves';
    throw new InarowError('bad-argument', `give a file or --${clash}, not both${advice}`);
  }
  // A wrong --game is refused even if every record has a Game tag.
  if (game !== undefined) newGame(game);
  for await (const whole of recordsInFile(file, { ...flags, onWarning: warn }))
    yield cutTo(whole, move);
}
