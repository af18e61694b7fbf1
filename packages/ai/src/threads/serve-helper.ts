import { newGame } from '@inarow/engine';
import { analyseBy, alone, type Runner } from '../analyse.js';
import type { Analysis } from '../analysis.js';
import type { Assignment, FromHelper, ToHelper } from './messages.js';
import { SHARED_BYTES, SharedTable } from './shared-table.js';

interface Job {
  readonly id: number;
  readonly controller: AbortController;
  readonly table?: SharedTable;
}

async function analysisOf(assignment: Assignment, job: Job, run: Runner): Promise<Analysis | null> {
  const { game, time, nodes, lines, seed } = assignment;
  const { signal } = job.controller;
  try {
    const position = newGame(game, assignment);
    return await analyseBy(run, { position, time, nodes, lines, seed, signal });
  } catch {
    // The leader then searches for itself, and reports what goes wrong there.
    return null;
  }
}

/** A helper thread's side. Give it the way to reply, and pass every message to what it returns. */
export function serveHelper(reply: (message: FromHelper) => void): (message: ToHelper) => void {
  let job: Job | undefined;
  let ownMemory: ArrayBuffer | undefined;
  /** A job waits for the last one to stop, so that it can take over that search's tables. */
  let queue: Promise<unknown> = Promise.resolve();

  function analyse(id: number, assignment: Assignment): void {
    const begun = (job = { id, controller: new AbortController() });
    queue = queue
      .then(() => analysisOf(assignment, begun, alone))
      .then((analysis) => reply({ type: 'analysed', id, analysis }));
  }

  function accompany(id: number, assignment: Assignment, memory: ArrayBufferLike): void {
    const table = new SharedTable(memory, assignment.game);
    const begun = (job = { id, controller: new AbortController(), table });
    const tell = (): void => {
      const news = table.takeNews();
      if (news.length > 0) reply({ type: 'news', id, news });
    };
    const run: Runner = ({ budget, searchWith }) => budget.run(searchWith(table), tell);
    queue = queue.then(() => analysisOf(assignment, begun, run));
  }

  return (message) => {
    const { type, id } = message;
    if (type === 'analyse') analyse(id, message.assignment);
    else if (type === 'accompany') {
      const memory = message.memory ?? (ownMemory ??= new ArrayBuffer(SHARED_BYTES));
      accompany(id, message.assignment, memory);
    } else if (id !== job?.id) return;
    else if (type === 'stop') job.controller.abort();
    else job.table?.hear(message.news);
  };
}
