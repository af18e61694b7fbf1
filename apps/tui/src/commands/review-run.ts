import { writeRecord } from '@inarow/engine';
import { roundOfRecord, type Round } from '@inarow/session';
import { annotated, reviewRound, type Report } from '@inarow/session/coach';
import { directThinker } from '@inarow/session/worker';
import { readInput, type InputFlags } from '../cli/input.js';
import { print } from '../cli/output.js';
import { reviewText } from './review-text.js';

export interface ReviewFlags extends InputFlags {
  readonly time?: number;
  readonly nodes?: number;
  readonly threads?: number;
  readonly json?: true;
  readonly to?: 'inarow';
}

const BAR_WIDTH = 30;
const ERASE_LINE = '\r\x1b[K';

function asJson({ position }: Round, report: Report): string {
  return JSON.stringify({
    moves: report.moves.map((judged) => {
      const { move, seat, label, better, why, index, loss, refutation, betterLine } = judged;
      const { motif, highlights, lostText } = judged;
      return {
        ...{ move, seat, label, better, why },
        ...{ index, loss, refutation, betterLine },
        ...{ motif, highlights, alreadyLost: lostText !== '' },
      };
    }),
    game: position.game.spec,
    chances: report.graph.map(({ chances }) => chances),
    turningPoint: report.turningPoint?.index ?? null,
    moments: report.moments.map(({ index }) => index),
    accuracy: report.summary.map(({ accuracy }) => accuracy),
  });
}

function showProgress(done: number): void {
  const bar = '#'.repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
  process.stderr.write(`${ERASE_LINE}Reviewing [${bar}] ${Math.round(done * 100)}%`);
}

/** `inarow review`. */
export async function reviewAll(file: string | undefined, flags: ReviewFlags): Promise<void> {
  const { time, nodes, json, to } = flags;
  const onProgress = process.stderr.isTTY && process.env.TERM !== 'dumb' ? showProgress : undefined;
  let gap = '';
  for await (const record of readInput(file, flags)) {
    const played = roundOfRecord(record);
    // A program lines the list up with the record's moves, so it gets those of the set-up too.
    const round = json ? { ...played, setupMoves: 0 } : played;
    const report = await reviewRound(round, { thinker: directThinker, time, nodes, onProgress });
    if (onProgress) process.stderr.write(ERASE_LINE);
    // A record ends in a blank line, and `print` adds the last line break.
    if (to) await print(writeRecord(annotated(record, report)).slice(0, -1));
    else await print(json ? asJson(round, report) : gap + reviewText(round, report).join('\n'));
    gap = '\n';
  }
}
