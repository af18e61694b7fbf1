import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InarowError, type Position } from '@inarow/engine';
import { printable } from '@inarow/engine/internal';
import { timeToThink, type ClockState } from '../clock.js';
import { entryFile } from '../entries.js';
import { readInfo, type InfoListener } from '../search-info.js';
import { DEFAULT_TIME, patienceFor, SET_UP_TIME, type Link, type Protocol } from './protocol.js';

/** What the host of a module is asked, as a line of JSON. */
export type HostRequest =
  | { readonly offer: string }
  | { readonly game: string; readonly seed: number }
  | {
      readonly position: ReturnType<Position['toJSON']>;
      readonly time: number;
      readonly clock: ClockState | undefined;
    };

/** The host answers each request, and its own start, with `ok TEXT` or `failed REASON`, after any `info`. */
function answer(
  { program, margin }: Link,
  what: string,
  limit = SET_UP_TIME + margin,
  onInfo?: InfoListener,
): Promise<string> {
  return program.expect(what, limit, (line) => {
    const info = line.startsWith('info ') && readInfo(line);
    if (info) onInfo?.(info);
    const [, word, text = ''] = /^(ok|failed) ?(.*)/.exec(line) ?? [];
    if (word === 'failed') throw new Error(text);
    return word && text;
  });
}

const ask = ({ program }: Link, request: HostRequest): void =>
  program.send(JSON.stringify(request));

/**
 * A JavaScript file whose default export is a `Player`. It gets a process of its own, so that it
 * can loop, print, exit or run out of memory without harm to the match.
 */
export const javascriptModule: Protocol = {
  setsPositions: true,
  whyUnfit: () => null,

  launch(text) {
    const file = text.trim().replace(/^(["'])(.*)\1$/, '$2');
    if (file === '') throw new InarowError('bad-argument', 'a file must follow the colon');
    if (!isFile(file)) throw new InarowError('bad-argument', `there is no file ${printable(file)}`);
    const command = [
      process.execPath,
      fileURLToPath(entryFile('module-host')),
      resolve(file),
    ] as const;
    return { command, sideChannel: true };
  },

  async greet(link) {
    await answer(link, 'end to its loading');
    ask(link, { offer: link.game.spec });
    await answer(link, 'answer');
  },

  async newGame(link, { seed }) {
    ask(link, { game: link.game.spec, seed });
    await answer(link, 'answer');
    return true;
  },

  move(link, turn) {
    const { position, clock, onInfo } = turn;
    const time = timeToThink(position.turn!, turn.time, clock) ?? DEFAULT_TIME;
    ask(link, { position: position.toJSON(), time, clock });
    return answer(link, 'move', patienceFor(link, turn), onInfo);
  },

  // The host leaves when its channel closes, and so a bot's exit handlers get to run.
  farewell: () => undefined,
};

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
