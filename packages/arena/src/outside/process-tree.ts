import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

/** Any process or thread may end while it is being read, and only Linux has these files at all. */
function orNone(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}

function descendantsOf(pid: number): number[] {
  const childrenOf = (thread: string): string[] =>
    orNone(() => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? []);
  return orNone(() => readdirSync(`/proc/${pid}/task`))
    .flatMap(childrenOf)
    .flatMap((child) => familyOf(Number(child)));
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
