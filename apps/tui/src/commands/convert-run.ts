import { InarowError, writePsq, writeRecord, writeSgf, type GameRecord } from '@inarow/engine';
import {
  drawSvg,
  isCommand,
  lostInLink,
  lostInPsq,
  moveNumbers,
  quote,
  tagValue,
} from '@inarow/engine/internal';
import { linkTo, roundOfRecord } from '@inarow/session';
import { readInput, type InputFlags } from '../cli/input.js';
import { print } from '../cli/output.js';
import { pictureVerdict } from '../cli/record-text.js';
import { warn } from '../cli/run.js';

export interface ConvertFlags extends InputFlags {
  readonly to: 'inarow' | 'sgf' | 'psq' | 'link' | 'svg';
  readonly numbers?: true;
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

/** The last position, under the record's title, with how it stands and the last move's comments. */
function pictureOf(record: GameRecord, { numbers }: ConvertFlags): string {
  const { position, tags, comments } = record;
  const players = [1, 2, 3, 4].flatMap((seat) => tagValue(tags, `Player${seat}`) ?? []);
  const notes = comments.flatMap(({ after, text }) =>
    after === position.moves.length && !isCommand(text) ? text : [],
  );
  return drawSvg(position, {
    numbers: numbers && moveNumbers(position),
    title: tagValue(tags, 'Study') ?? tagValue(tags, 'Title') ?? players.join(' – '),
    caption: [pictureVerdict(record), ...notes].join('\n'),
  });
}

/** `inarow convert`. */
export async function convertAll(file: string | undefined, flags: ConvertFlags): Promise<void> {
  const { to, url } = flags;
  if (flags.numbers && to !== 'svg') {
    throw new InarowError('bad-argument', '--numbers is for a picture; add --to svg');
  }
  const write = {
    inarow: writeRecord,
    sgf: writeSgf,
    psq: writePsq,
    link: linkWriter(url),
    svg: (record: GameRecord) => pictureOf(record, flags),
  }[to];
  let count = 0;
  for await (const record of readInput(file, flags)) {
    if (++count === 2 && to === 'svg') {
      return warn('a picture shows one game, so this is the first; pick another with --record');
    }
    await print(write(record).slice(0, -1));
    const lost = to === 'psq' ? lostInPsq(record) : to === 'link' ? lostInLink(record) : null;
    if (lost) warn(`${lost}; --to ${to === 'psq' ? 'sgf' : 'inarow'} loses nothing`);
    if (count === 2 && to === 'psq')
      warn('other programs read only the first game of a .psq file; pick one with --record');
  }
}
