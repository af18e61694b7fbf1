import type { GameRecord } from '@inarow/engine';
import { isCommand, moveWords, treeOf } from '@inarow/engine/internal';

const WIDTH = 80;
const INDENT = '  ';
/** Deeper variations are told by their brackets alone, so that room is left for the moves. */
const DEEPEST_INDENT = 12;

/**
 * The moves with their marks and comments, and each variation indented on lines of its own. Nothing,
 * if the record has only moves and clock times.
 */
export function notesOf(record: GameRecord): string[] {
  if (!record.tree && record.comments.every(({ text }) => isCommand(text))) return [];
  const lines: string[] = [];
  let [depth, isOpen] = [1, false];
  function add(text: string): void {
    if (isOpen && lines.at(-1)!.length + 1 + text.length <= WIDTH)
      lines.push(`${lines.pop()} ${text}`);
    else lines.push(INDENT.repeat(Math.min(depth, DEEPEST_INDENT)) + text);
    isOpen = true;
  }

  for (const word of moveWords(record.position, treeOf(record), false)) {
    let end = word.length;
    while (word[end - 1] === ')') end--;
    const [text, closing] = [word.slice(0, end), word.slice(end)];
    if (text.startsWith('(')) [depth, isOpen] = [depth + 1, false];
    if (!text.startsWith('{')) add(text);
    else if (!isCommand(text.slice(1, -1))) {
      for (const [at, line] of text.split('\n').entries()) {
        if (at > 0) isOpen = false;
        for (const part of line.split(' ')) add(part);
      }
    }
    if (closing === '') continue;
    lines.push(lines.pop() + closing);
    [depth, isOpen] = [depth - closing.length, false];
  }
  return ['', 'Notes:', ...lines.map((line) => line.trimEnd())];
}
