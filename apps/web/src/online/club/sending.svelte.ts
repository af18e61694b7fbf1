import type { Reply } from '@inarow/session/remote';
import { sentence } from '../../sentence.js';

/** A form's request: one at a time, with the reason why the last one failed. */
export class Sending {
  isBusy = $state(false);
  failure = $state<string | null>(null);

  async send<Value>(ask: () => Promise<Reply<Value>>, then: (value: Value) => void): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.failure] = [true, null];
    const reply = await ask();
    this.isBusy = false;
    if (reply.ok) then(reply.value);
    else this.failure = sentence(reply.error.message);
  }
}
