import type { Analysis } from '@inarow/ai';
import type { GameRecord } from '@inarow/engine';
import type { Command } from 'commander';
import { seedOption, timeOption, wholeNumber } from '../cli/flags.js';
import { readInput, takeInput, type InputFlags } from '../cli/input.js';
import { print } from '../cli/output.js';
import { verdict } from '../cli/record-text.js';

interface Flags extends InputFlags {
  readonly time?: number;
  readonly nodes?: number;
  readonly lines?: number;
  readonly seed?: number;
  readonly tree?: true;
  readonly json?: true;
}

const MOVES_OF_A_LINE = 10;

function table({ moves }: Analysis): string[] {
  const rows = moves.map(({ move, chance, value, winIn, line }) => [
    move,
    `${Math.round(chance * 100)}%`.padStart(6),
    value === 'win' && winIn ? `win in ${winIn}` : (value ?? ''),
    line.slice(0, MOVES_OF_A_LINE).join(' ') + (line.length > MOVES_OF_A_LINE ? ' ...' : ''),
  ]);
  return [['Move', 'Chance', 'Proven', 'Line'], ...rows].map(([move, chance, proven, line]) =>
    `${move!.padEnd(6)}  ${chance}  ${proven!.padEnd(9)}  ${line}`.trimEnd(),
  );
}

function asText(record: GameRecord, analysis: Analysis): string {
  const { position } = record;
  const { best, value, nodes, ms } = analysis;
  // The board is analysed as it stands, even if its round was resigned.
  const head = [
    String(position),
    '',
    verdict(position.outcome ? record : { ...record, result: null }),
  ];
  if (best === null) return head.join('\n');
  const proof = value ? `, a proven ${value}` : '';
  const effort = `${nodes.toLocaleString('en')} nodes in ${Math.round(ms)} ms`;
  return [...head, `Best: ${best}${proof} (${effort})`, '', ...table(analysis)].join('\n');
}

async function analyseAll(file: string | undefined, flags: Flags): Promise<void> {
  const { analyse } = await import('@inarow/ai');
  const { searchTree } = await import('@inarow/ai/internal');
  const { time, nodes, lines, seed } = flags;
  let gap = '';
  for await (const record of readInput(file, flags)) {
    const { position } = record;
    const analysis = await analyse({ position, time, nodes, lines, seed });
    const tree = flags.tree && (await searchTree({ position }));
    if (flags.json) await print(JSON.stringify({ ...analysis, tree }));
    else await print([gap + asText(record, analysis), ...(tree ? ['', ...tree] : [])].join('\n'));
    gap = '\n';
  }
}

export function addAnalyse(program: Command): void {
  takeInput(program.command('analyse').alias('analyze'))
    .description('rate the moves of the last position, best first')
    .addOption(timeOption('search for this long').conflicts('nodes'))
    .option('--nodes <N>', 'search this many positions instead', wholeNumber(1, 1e12))
    .option('--lines <N>', 'rate only the best N moves', wholeNumber(1, 1000))
    .addOption(seedOption())
    .option('--tree', 'also print the minimax tree')
    .option('--json', 'print one line of JSON for each record')
    .action(analyseAll);
}
