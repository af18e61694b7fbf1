import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

/** Where `/proc/PID/stat` has the time of a process's start, counting from the field after its name. */
const START_FIELD = 19;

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

/** When a process began, in the kernel's ticks. Its name comes before that, and may hold anything. */
function startOf(pid: string): number {
  const [fields = ''] = orNone(
    () => readFileSync(`/proc/${pid}/stat`, 'utf8').match(/[^)]*$/) ?? [],
  );
  return Number(fields.trim().split(' ')[START_FIELD]);
}

/** The name of a variable that one program gets in its environment, and passes on to all it starts. */
export const newMark = (): string => `INAROW_PROGRAM_${randomUUID().replaceAll('-', '')}`;

/**
 * Ends the processes that carry a mark. One that has left its program's group is nobody's descendant
 * once the program has ended, and can be found in no other way.
 */
export function killMarked(mark: string): void {
  const since = startOf('self');
  for (const pid of orNone(() => readdirSync('/proc'))) {
    if (!/^\d+$/.test(pid) || !(startOf(pid) >= since)) continue;
    try {
      if (readFileSync(`/proc/${pid}/environ`).includes(mark)) process.kill(Number(pid), 'SIGKILL');
    } catch {
      // It has ended, or it is another user's.
    }
  }
}

/** Ends programs, given by process id and mark, with all that they started. */
export function killPrograms(programs: ReadonlyMap<number, string>): void {
  killGroups([...programs.keys()].flatMap(familyOf));
  for (const mark of programs.values()) killMarked(mark);
}
