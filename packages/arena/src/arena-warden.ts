/** Reads `PID MARK` to watch a program and `PID` to forget it. When its input ends, it ends the rest. */
import { readLines, wordsOf } from './lines.js';
import { killPrograms } from './outside/process-tree.js';

const watched = new Map<number, string>();

readLines(process.stdin, (line) => {
  const [pid, mark] = wordsOf(line);
  if (mark) watched.set(Number(pid), mark);
  else watched.delete(Number(pid));
});
process.stdin.on('close', () => killPrograms(watched));
