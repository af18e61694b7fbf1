import { printable } from '@inarow/engine/internal';
import { warn } from '../cli/run.js';

/** Prints the records that a server has sent. A terminal gets them without any control codes. */
export function printRecords(text: string): void {
  if (text.trim() === '') return warn('no game has been finished yet');
  process.stdout.write(process.stdout.isTTY ? text.split('\n').map(printable).join('\n') : text);
}
