import { InarowError, type GameRecord } from '@inarow/engine';
import { tagValue } from '@inarow/engine/internal';
import { existsSync } from 'node:fs';
import { readInput, type InputFlags } from '../cli/input.js';
import { hasTerminal, type LookFlags } from '../cli/look-flags.js';

export type StudyFlags = InputFlags & LookFlags;

const INPUT_FLAGS = ['game', 'board', 'turn', 'moves', 'record'];

/** The first record of the input, or the one of `--record`, and whether others follow it. */
async function firstIn(
  file: string | undefined,
  flags: InputFlags,
): Promise<{ record: GameRecord; hasMore: boolean }> {
  const records: GameRecord[] = [];
  for await (const record of readInput(file, flags)) if (records.push(record) > 1) break;
  return { record: records[0]!, hasMore: records.length > 1 };
}

/** A study opens at its start, and a plain game at its end. */
function openingMoves({ position: { moves }, tree, tags }: GameRecord, move?: number): string[] {
  if (move !== undefined && move > moves.length) {
    const reason = `--move ${move} is past the end: the last move is ${moves.length}`;
    throw new InarowError('bad-argument', reason);
  }
  return moves.slice(0, move ?? (tree || tagValue(tags, 'Study') ? 0 : moves.length));
}

/** `inarow study`. The study holds the whole game, and `--move` only says where it opens. */
export async function study(
  file: string | undefined,
  { move, ...flags }: StudyFlags,
): Promise<void> {
  if (!hasTerminal()) {
    const instead = 'inarow show, analyse and convert work without one';
    throw new InarowError('bad-argument', `the study board needs a terminal; ${instead}`);
  }
  const { runFullScreen } = await import('../full-screen.js');
  if (file === undefined && move === undefined && !INPUT_FLAGS.some((name) => name in flags)) {
    return runFullScreen(flags, { studies: {} });
  }
  const { record, hasMore } = await firstIn(file, flags);
  const news = hasMore ? 'This is the first game of several. --record N picks another.' : undefined;
  const at = openingMoves(record, move);
  const opening = { at, news, ...(file !== undefined && existsSync(file) && { file }) };
  return runFullScreen(flags, { studies: { open: [record, opening] } });
}
