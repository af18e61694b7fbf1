import { InarowError, writePsq, writeRecord, writeSgf, type GameRecord } from '@inarow/engine';
import { lostInPsq, quote } from '@inarow/engine/internal';
import { linkTo, roundOfRecord } from '@inarow/session';
import { readInput, type InputFlags } from '../cli/input.js';
import { print } from '../cli/output.js';
import { warn } from '../cli/run.js';

export interface ConvertFlags extends InputFlags {
  readonly to: 'inarow' | 'sgf' | 'psq' | 'link';
  readonly url: string;
}

function linkWriter(url: string): (record: GameRecord) => string {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new InarowError(
      'bad-argument',
      `--url must start with http:// or https://, not ${quote(url)}`,
    );
  }
  return (record) => `${new URL(linkTo(roundOfRecord(record)), url).href}\n`;
}

/** `inarow convert`. */
export async function convertAll(file: string | undefined, flags: ConvertFlags): Promise<void> {
  const { to, url } = flags;
  const write = { inarow: writeRecord, sgf: writeSgf, psq: writePsq, link: linkWriter(url) }[to];
  let count = 0;
  for await (const record of readInput(file, flags)) {
    await print(write(record).slice(0, -1));
    if (to !== 'psq') continue;
    const lost = lostInPsq(record);
    if (lost) warn(`${lost}; --to sgf loses nothing`);
    if (++count === 2)
      warn('other programs read only the first game of a .psq file; pick one with --record');
  }
}
