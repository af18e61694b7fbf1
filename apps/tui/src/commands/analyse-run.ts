import { analyse, type Analysis } from '@inarow/ai';
import { searchTree } from '@inarow/ai/internal';
import type { GameRecord } from '@inarow/engine';
import { percent } from '@inarow/session/coach';
import { readInput, type InputFlags } from '../cli/input.js';
import { print } from '../cli/output.js';
import { boardAndVerdict } from '../cli/record-text.js';

export interface AnalyseFlags extends InputFlags {
  readonly time?: number;
  readonly nodes?: number;
  readonly lines?: number;
  readonly seed?: number;
  readonly threads?: number;
  readonly tree?: true;
  readonly json?: true;
}

const MOVES_OF_A_LINE = 10;

function table({ moves }: Analysis): string[] {
  const rows = moves.map(({ move, chance, value, winIn, lossIn, line }) => [
    move,
    percent(chance).padStart(6),
    value && (winIn ?? lossIn) ? `${value} in ${winIn ?? lossIn}` : (value ?? ''),
    line.slice(0, MOVES_OF_A_LINE).join(' ') + (line.length > MOVES_OF_A_LINE ? ' ...' : ''),
  ]);
  return [['Move', 'Chance', 'Proven', 'Line'], ...rows].map(([move, chance, proven, line]) =>
    `${move!.padEnd(6)}  ${chance}  ${proven!.padEnd(10)}  ${line}`.trimEnd(),
  );
}

function effortOf({ depth, nodes, ms }: Analysis): string {
  const count = (value: number): string => Math.round(value).toLocaleString('en');
  return [
    ...(depth ? [`depth ${depth}`] : []),
    `${count(nodes)} nodes in ${Math.round(ms)} ms`,
    ...(ms > 0 && nodes > 0 ? [`${count((nodes * 1000) / ms)} nodes/s`] : []),
  ].join(', ');
}

function asText(record: GameRecord, analysis: Analysis): string {
  const { position } = record;
  const { best, value } = analysis;
  // The board is analysed as it stands, even if its round was resigned.
  const { board, verdict } = boardAndVerdict(
    position.outcome ? record : { ...record, result: null },
  );
  const head = [board, '', verdict];
  if (best === null) return head.join('\n');
  const proof = value ? `, a proven ${value}` : '';
  return [...head, `Best: ${best}${proof} (${effortOf(analysis)})`, '', ...table(analysis)].join(
    '\n',
  );
}

/** `inarow analyse`. */
export async function analyseAll(file: string | undefined, flags: AnalyseFlags): Promise<void> {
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
