import type { Readable } from 'node:stream';

/** Far above any line of any protocol. */
const LONGEST_LINE = 65_536;

/**
 * Calls `onLine` with each line that is not blank, trimmed. Lines may end in CR, LF or both. What
 * goes beyond the longest line is dropped, so that one that never ends takes no memory.
 */
export function readLines(stream: Readable, onLine: (line: string) => void): void {
  let unfinished = '';
  const finish = (): void => {
    const line = unfinished.trim();
    unfinished = '';
    if (line !== '') onLine(line);
  };
  stream.setEncoding('utf8');
  stream.on('data', (text: string) => {
    text.split(/[\r\n]/).forEach((piece, index) => {
      if (index > 0) finish();
      unfinished += piece.slice(0, LONGEST_LINE - unfinished.length);
    });
  });
  stream.on('end', finish);
}

export const wordsOf = (line: string): string[] => line.split(/\s+/);
