/** Reads `PID` to watch a program and `-PID` to forget it. When its input ends, it ends the rest. */
import { readLines } from './lines.js';
import { familyOf, killGroups } from './outside/process-tree.js';

const watched = new Set<number>();

readLines(process.stdin, (line) => {
  const pid = Number(line);
  if (pid > 0) watched.add(pid);
  else watched.delete(-pid);
});
process.stdin.on('close', () => killGroups([...watched].flatMap(familyOf)));
