import type { GameRecord, MnkDetails } from '@inarow/engine';
import { hasColours } from '@inarow/engine/internal';
import { readInput, type InputFlags } from '../cli/input.js';
import { print } from '../cli/output.js';
import { boardAndVerdict, clockLine } from '../cli/record-text.js';
import { notesOf } from './show-notes.js';

export interface ShowFlags extends InputFlags {
  readonly json?: true;
}

function statusOf({ position: { outcome } }: GameRecord): string {
  if (!outcome) return 'playing';
  return outcome.winner === null ? 'drawn' : 'won';
}

function asJson(record: GameRecord): string {
  const { position, result, termination, tree } = record;
  // Each is left out of the JSON of a game whose rules do not have it.
  const { forbidden, step, black } = Object(position.details) as Partial<MnkDetails>;
  return JSON.stringify({
    game: position.game.spec,
    moves: position.moves,
    status: statusOf(record),
    turn: position.turn,
    winner: position.outcome?.winner ?? null,
    legal: position.legalMoves,
    result: String(result ?? '*'),
    termination,
    board: position.board,
    ...(hasColours(position.game) && { forbidden, step, black }),
    ...(position.setup !== null && { setup: position.setup }),
    tree,
  });
}

function asText(record: GameRecord): string {
  const { game, setup, moves } = record.position;
  const start = setup === null ? [] : [`Set up: ${setup}`];
  const played = moves.length > 0 ? [`Moves: ${moves.join(' ')}`] : [];
  const { board, verdict } = boardAndVerdict(record);
  const facts = [...clockLine(record), ...start, ...played, verdict];
  return [game.spec, '', board, '', ...facts, ...notesOf(record)].join('\n');
}

/** `inarow show`. */
export async function showAll(file: string | undefined, flags: ShowFlags): Promise<void> {
  let gap = '';
  for await (const record of readInput(file, flags)) {
    await print(flags.json ? asJson(record) : gap + asText(record));
    gap = '\n';
  }
}
