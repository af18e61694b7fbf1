import { InarowError, newGame, playMoves, streamRecords, type GameRecord } from '@inarow/engine';
import { resultOnBoard, unwrap } from '@inarow/engine/internal';
import type { Command } from 'commander';
import { createReadStream } from 'node:fs';
import { fileProblem } from './files.js';

export interface InputFlags {
  readonly game?: string;
  readonly moves?: string;
}

/** Declares INPUT: a record file, `-`, or `--game` with `--moves`. */
export const takeInput = (command: Command): Command =>
  command
    .argument('[FILE]', 'a record file, or - for standard input')
    .option('--game <GAME>', 'a game instead of a file, or the game of a file of bare moves')
    .option('--moves <MOVES>', 'the moves played in --game, such as "b2 a1"');

function recordOfFlags(game: string, moves: string): GameRecord {
  const position = unwrap(playMoves(newGame(game), moves));
  return { position, result: resultOnBoard(position), termination: null, tags: {}, comments: [] };
}

/** The records of a file, one at a time. There is at least one, and errors name the file. */
export async function* recordsInFile(file: string, game?: string): AsyncGenerator<GameRecord> {
  const name = file === '-' ? 'standard input' : file;
  let empty = true;
  try {
    const chunks = file === '-' ? process.stdin : createReadStream(file);
    for await (const record of streamRecords(chunks, { game })) {
      empty = false;
      yield record;
    }
  } catch (error) {
    throw error instanceof InarowError
      ? new InarowError(error.code, `${name}: ${error.message}`)
      : new InarowError('bad-argument', `cannot read ${name}: ${fileProblem(error)}`);
  }
  if (empty) throw new InarowError('bad-record', `${name} holds no game`);
}

/** The records that INPUT names. */
export async function* readInput(
  file: string | undefined,
  { game, moves }: InputFlags,
): AsyncGenerator<GameRecord> {
  if (file === undefined) {
    if (game === undefined) {
      const forms = 'a record file, - for standard input, or --game GAME [--moves "..."]';
      throw new InarowError('bad-argument', `which game? Give ${forms}`);
    }
    yield recordOfFlags(game, moves ?? '');
    return;
  }
  if (moves !== undefined)
    throw new InarowError('bad-argument', 'give a file or --moves, not both');
  // A wrong --game is refused even if every record has a Game tag.
  if (game !== undefined) newGame(game);
  yield* recordsInFile(file, game);
}
