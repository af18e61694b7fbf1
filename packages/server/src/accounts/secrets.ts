import { createHash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

const TOKEN_BYTES = 32;
const SALT_BYTES = 16;
const KEY_BYTES = 32;
/** 16 MB for each hash, worked through five times. They are stored with it, so they can be raised. */
const COST = { N: 2 ** 14, r: 8, p: 5 };

export const newToken = (): string => randomBytes(TOKEN_BYTES).toString('base64url');

/** A token is too random to be guessed, so a fast hash keeps it as safe as a slow one would. */
export const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

/** Keyboards differ in how they compose accents, so a passphrase is normalised. */
const keyOf = (passphrase: string, salt: string, cost: typeof COST): Promise<Buffer> =>
  new Promise((resolve, reject) =>
    scrypt(passphrase.normalize('NFKC'), salt, KEY_BYTES, cost, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );

export async function hashPassphrase(passphrase: string): Promise<string> {
  const salt = randomBytes(SALT_BYTES).toString('hex');
  const key = await keyOf(passphrase, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('hex')].join(' ');
}

export async function isPassphrase(given: string, stored: string): Promise<boolean> {
  const [, N, r, p, salt, key] = stored.split(' ');
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  return timingSafeEqual(await keyOf(given, salt!, cost), Buffer.from(key!, 'hex'));
}
