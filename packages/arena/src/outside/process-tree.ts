import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

/** Linux lists each thread's children. Elsewhere, and for a process that is gone, there are none. */
function descendantsOf(pid: number): number[] {
  try {
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').split(' '))
      .filter((word) => word.trim() !== '')
      .map(Number)
      .flatMap((child) => [child, ...descendantsOf(child)]);
  } catch {
    return [];
  }
}

/** A program leads a process group. These are it, and the groups its descendants may have made. */
export const familyOf = (pid: number): number[] => [pid, ...descendantsOf(pid)];

/** Ends the process groups that these processes lead. */
export function killGroups(leaders: Iterable<number>): void {
  for (const pid of leaders) {
    try {
      if (process.platform === 'win32') spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
      else process.kill(-pid, 'SIGKILL');
    } catch {
      // It leads no group, or the group has ended already.
    }
  }
}
