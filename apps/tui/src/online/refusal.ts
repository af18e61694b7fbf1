// A server's refusals as errors, with the exit status that each deserves.
import { InarowError } from '@inarow/engine';
import type { Refusal, Reply } from '@inarow/session/remote';

/** The refusals that the user's own input has caused. */
const BAD_INPUT: readonly Refusal['code'][] = [
  ...(['malformed', 'not-found', 'too-large', 'over'] as const),
  ...(['closed', 'name-taken', 'not-allowed', 'unknown-token', 'wrong-passphrase'] as const),
];

/** What a command's user can do about a refusal. */
export type Remedies = Partial<Record<Refusal['code'], string>>;

export const FOR_A_BOT: Remedies = { 'not-allowed': 'set INAROW_HOME to another folder for it' };

const causes = new WeakMap<Error, Refusal>();

export function valueOf<Value>(reply: Reply<Value>, remedies: Remedies = {}): Value {
  if (reply.ok) return reply.value;
  const { code, message } = reply.error;
  const remedy = code === 'closed' ? 'give the code with --code' : remedies[code];
  const text = remedy ? `${message}; ${remedy}` : message;
  const error = BAD_INPUT.includes(code) ? new InarowError('bad-argument', text) : new Error(text);
  causes.set(error, reply.error);
  throw error;
}

/** The refusal behind an error that `valueOf` has thrown. */
export const refusalIn = (error: unknown): Refusal | undefined =>
  error instanceof Error ? causes.get(error) : undefined;
