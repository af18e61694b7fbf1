import type { Environment } from '../environment.js';
import { wait } from '../hosts/pace.js';
import { digest } from '../match/ids.js';
import type { Wish } from '../online/club-protocol.js';
import { denied, granted, type Refusal, type Reply } from '../online/reply.js';
import type { Channel } from './channel.js';

const RETRY = 500;
const PASSING = ['unavailable', 'too-many', 'internal'];

export interface SeekOptions {
  /** The id of a player in the lobby, who is then the opponent whatever the ratings. */
  readonly against?: string | undefined;
  /** Ends the seek. */
  readonly signal: AbortSignal;
  /** Told why the seek is not in the lobby just now, and with null once it is there. */
  readonly onProblem?: ((problem: Refusal | null) => void) | undefined;
}

const REPLACED = denied(
  'not-now',
  'this search has ended, as it does when you sign out or begin another elsewhere',
);

/**
 * Looks for an opponent, through lost connections too, and resolves to the match's id. After the
 * signal it resolves to null, unless an opponent had been found already.
 */
export async function seek(
  channel: Channel,
  token: string,
  { game, clock, rated }: Wish,
  { against, signal, onProblem }: SeekOptions,
  environment: Environment,
): Promise<Reply<string | null>> {
  // By this the server knows a seek that is sent again, and so pairs it only once.
  const key = digest(environment.now(), environment.random());
  const ended = new Promise<null>((resolve) =>
    signal.addEventListener('abort', () => resolve(null), { once: true }),
  );
  let hasBegun = false;
  while (!signal.aborted) {
    const asked = channel.request('seek', { token, key, game, clock, rated, against });
    const reply = await Promise.race([asked, ended]);
    if (reply === null) break;
    if (reply.ok && reply.value.status !== 'waiting') {
      return reply.value.id === null ? REPLACED : granted(reply.value.id);
    }
    // A seek that has begun stays at the server, so a refusal that passes must not end it only here.
    const passes =
      !reply.ok &&
      (reply.error.code === 'unavailable' || hasBegun) &&
      PASSING.includes(reply.error.code);
    if (!reply.ok && !passes) return reply;
    hasBegun ||= reply.ok;
    onProblem?.(reply.ok ? null : reply.error);
    await wait(reply.ok ? RETRY / 10 : RETRY, signal);
  }
  const last = await channel.request('unseek', { token, key });
  return granted(last.ok ? last.value.id : null);
}
