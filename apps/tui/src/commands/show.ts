import type { GameRecord, Seat } from '@inarow/engine';
import { MARKS, printable, tagValue } from '@inarow/engine/internal';
import type { Command } from 'commander';
import { readInput, takeInput, type InputFlags } from '../cli/input.js';
import { print } from '../cli/output.js';

function statusOf({ position: { outcome } }: GameRecord): string {
  if (!outcome) return 'playing';
  return outcome.winner === null ? 'drawn' : 'won';
}

function asJson(record: GameRecord): string {
  const { position, result, termination } = record;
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
  });
}

/** A seat as the text board shows it, with its player's name if the record has one. */
export function seatName({ position, tags }: GameRecord, seat: Seat): string {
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

function asText(record: GameRecord): string {
  const { game, moves } = record.position;
  const played = moves.length > 0 ? [`Moves: ${moves.join(' ')}`] : [];
  return [game.spec, '', String(record.position), '', ...played, verdict(record)].join('\n');
}

export function addShow(program: Command): void {
  takeInput(program.command('show'))
    .description('print the board of each record')
    .option('--json', 'print one line of JSON for each record')
    .action(async (file: string | undefined, flags: InputFlags & { json?: true }) => {
      let gap = '';
      for await (const record of readInput(file, flags)) {
        await print(flags.json ? asJson(record) : gap + asText(record));
        gap = '\n';
      }
    });
}
