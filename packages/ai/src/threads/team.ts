/**
 * The threads that help this one to search. There are none until an app calls `setThreads`.
 *
 * A search limited by time is shared out as in Lazy SMP: every thread searches the same position,
 * and the leader, whose answer counts, gains from what the others leave in a shared table.
 */
import type { Position } from '@inarow/engine';
import type { Analysis } from '../analysis.js';
import type { Budget, Search } from '../search/budget.js';
import { Helper } from './helper.js';
import type { Assignment, StartHelper } from './messages.js';
import { SHARED_BYTES, SharedTable } from './shared-table.js';

let helpers: readonly Helper[] = [];
let memory: ArrayBufferLike | undefined;
let lastId = 0;

/** Searches on this many threads from now on, this one included. Gives a way to end the others. */
export function setThreads(count: number, start: StartHelper): () => void {
  const started = Array.from({ length: count - 1 }, () => new Helper(start));
  helpers = started;
  memory = undefined;
  return () => started.forEach((helper) => helper.close());
}

export const threadCount = (): number => 1 + helpers.filter(({ isGone }) => !isGone).length;

const idleHelpers = (): Helper[] => helpers.filter(({ isBusy, isGone }) => !isBusy && !isGone);

/** Has an idle thread analyse a position. Null if there is none, or if it cannot. */
export async function delegate(
  assignment: Assignment,
  signal: AbortSignal | undefined,
): Promise<Analysis | null> {
  return (await idleHelpers()[0]?.analyse(++lastId, assignment, signal)) ?? null;
}

/** A page has shared memory only if its server sent the headers that isolate it. */
const newMemory = (): ArrayBufferLike =>
  new (globalThis.SharedArrayBuffer ?? ArrayBuffer)(SHARED_BYTES);

export interface TeamSearch<Answer> {
  readonly position: Position;
  readonly budget: Budget;
  readonly lines: number;
  readonly searchWith: (shared: SharedTable | undefined) => Search<Answer>;
  readonly onPause?: () => void;
}

/** Runs a search with the idle threads beside it. One limited by nodes runs alone, so that it repeats. */
export async function runWithTeam<Answer>(search: TeamSearch<Answer>): Promise<Answer> {
  const { position, budget, lines, searchWith, onPause } = search;
  const team = budget.maxNodes === Infinity ? idleHelpers() : [];
  if (team.length === 0) return budget.run(searchWith(undefined), onPause);

  const id = ++lastId;
  const table = new SharedTable((memory ??= newMemory()), position.game.spec);
  const common = memory instanceof ArrayBuffer ? null : memory;
  const spread = (news: Int32Array, from?: Helper): void => {
    if (news.length === 0) return;
    for (const helper of team) if (helper !== from) helper.post({ type: 'news', id, news });
  };
  for (const helper of team) {
    helper.isBusy = true;
    helper.onNews = (about, news) => {
      if (about !== id) return;
      table.hear(news);
      spread(news, helper);
    };
    const time = Math.max(1, budget.time - budget.elapsed);
    const assignment = { ...position.toJSON(), time, lines };
    helper.post({ type: 'accompany', id, assignment, memory: common });
  }
  try {
    return await budget.run(searchWith(table), () => {
      spread(table.takeNews());
      onPause?.();
    });
  } finally {
    for (const helper of team) {
      helper.post({ type: 'stop', id });
      helper.onNews = null;
      helper.isBusy = false;
    }
  }
}
