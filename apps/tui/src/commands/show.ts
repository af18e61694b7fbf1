import type { GameRecord } from '@inarow/engine';
import type { Command } from 'commander';
import { readInput, takeInput, type InputFlags } from '../cli/input.js';
import { print } from '../cli/output.js';
import { verdict } from '../cli/record-text.js';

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
