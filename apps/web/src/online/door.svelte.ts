import type { Reply } from '@inarow/session/remote';

/** Asks for the invitation code when a closed server refuses a newcomer. */
class Door {
  /** Set while the code is being asked for. `failure` is about the last one that was tried. */
  asking = $state.raw<{ readonly failure: string | null } | null>(null);
  #answer: ((code: string | null) => void) | undefined;

  /** Tries again with each code that the user types, until one is right or they give up. */
  async pass<Value>(attempt: (code?: string) => Promise<Reply<Value>>): Promise<Reply<Value>> {
    let reply = await attempt();
    for (let isFirst = true; !reply.ok && reply.error.code === 'closed'; isFirst = false) {
      this.#answer?.(null);
      this.asking = { failure: isFirst ? null : reply.error.message };
      const code = await new Promise<string | null>((resolve) => (this.#answer = resolve));
      if (code === null) return reply;
      reply = await attempt(code);
      if (this.asking === null) return reply;
      if (reply.ok || reply.error.code !== 'closed') this.asking = null;
    }
    return reply;
  }

  enter(code: string): void {
    this.#answer?.(code);
  }

  readonly giveUp = (): void => {
    this.asking = null;
    this.#answer?.(null);
  };
}

export const door = new Door();
