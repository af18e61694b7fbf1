/** Why a server refuses a request, with the HTTP status for it. Codes never change; messages may. */
export const STATUSES = {
  malformed: 400,
  'unknown-token': 401,
  'wrong-passphrase': 401,
  banned: 403,
  blocked: 403,
  closed: 403,
  'not-allowed': 403,
  'not-your-seat': 403,
  'not-your-turn': 403,
  'not-found': 404,
  'old-revision': 409,
  'name-taken': 409,
  full: 409,
  over: 409,
  'not-now': 409,
  'too-large': 413,
  'illegal-move': 422,
  'too-many': 429,
  internal: 500,
  unavailable: 503,
} as const;

export type RefusalCode = keyof typeof STATUSES;

export interface Refusal {
  readonly code: RefusalCode;
  readonly message: string;
  /** The seconds after which the same request may succeed. */
  readonly retryAfter?: number | undefined;
}

/** A server's answer, as plain data that can be sent as it is. */
export type Reply<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Refusal };

export const granted = <Value>(value: Value): Reply<Value> => ({ ok: true, value });

export const denied = (code: RefusalCode, message: string, retryAfter?: number): Reply<never> => ({
  ok: false,
  error: { code, message, retryAfter },
});
