/**
 * The threads that help this one to search. There are none until an app calls `setThreads`.
 *
 * A search limited by time is shared out as in Lazy SMP: every thread searches the same position,
 * and the leader, whose answer counts, gains from what the others leave in a shared table.
 */
import type { Position } from '@inarow/engine';
import type { Budget, Search } from '../search/budget.js';
import { Helper } from './helper.js';
import type { StartHelper } from './messages.js';
import { SHARED_BYTES, SharedTable } from './shared-table.js';

let helpers: readonly Helper[] = [];
let memory: ArrayBufferLike | undefined;

/** Searches on this many threads from now on, this one included. Gives a way to end the others. */
export function setThreads(count: number, start: StartHelper): () => void {
  const started = Array.from({ length: count - 1 }, () => new Helper(start));
  helpers = started;
  memory = undefined;
  return () => started.forEach((helper) => helper.close());
}

/** Takes every idle helper. Each has to be released. */
export function enlist(): Helper[] {
  const idle = helpers.filter(({ isTaken, isGone }) => !isTaken && !isGone);
  for (const helper of idle) helper.isTaken = true;
  return idle;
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
  const team = budget.maxNodes === Infinity ? enlist() : [];
  if (team.length === 0) return budget.run(searchWith(undefined), onPause);

  const table = new SharedTable((memory ??= newMemory()), position.game.spec);
  const common = memory instanceof ArrayBuffer ? null : memory;
  const spread = (news: Int32Array, from?: Helper): void => {
    if (news.length === 0) return;
    for (const helper of team) if (helper !== from) helper.tell(news);
  };
  const time = Math.max(1, budget.time - budget.elapsed);
  for (const helper of team) {
    helper.accompany({ ...position.toJSON(), time, lines }, common, (news) => {
      table.hear(news);
      spread(news, helper);
    });
  }
  try {
    return await budget.run(searchWith(table), () => {
      spread(table.takeNews());
      onPause?.();
    });
  } finally {
    for (const helper of team) helper.release();
  }
}
