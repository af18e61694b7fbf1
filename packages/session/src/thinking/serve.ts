import { InarowError, newGame } from '@inarow/engine';
import { reasonOf } from '@inarow/engine/internal';
import { directThinker } from './jobs.js';
import type { FromWorker, ToWorker } from './messages.js';

/** The worker's side. Give it the way to reply, and pass every message to what it returns. */
export function serveSearches(reply: (message: FromWorker) => void): (message: ToWorker) => void {
  const running = new Map<number, AbortController>();

  async function run(request: ToWorker & { type: 'run' }): Promise<void> {
    const { id, job, settings } = request;
    const controller = new AbortController();
    running.set(id, controller);
    try {
      const value = await directThinker.run(job, {
        position: newGame(request.game, request),
        settings,
        signal: controller.signal,
        onProgress: (progress) => reply({ type: 'progress', id, value: progress }),
      });
      reply({ type: 'done', id, value });
    } catch (error) {
      const code = error instanceof InarowError ? error.code : null;
      if (!controller.signal.aborted) reply({ type: 'failed', id, code, message: reasonOf(error) });
    } finally {
      running.delete(id);
    }
  }

  return (message) => {
    if (message.type === 'run') void run(message);
    else running.get(message.id)?.abort();
  };
}
