import { randomBytes } from 'node:crypto';

/** No letter in it can be mistaken for another when a link is typed from a screen. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const LENGTH = 12;

/** 60 random bits, so that a match cannot be found without its link. */
export const newId = (): string =>
  [...randomBytes(LENGTH)].map((byte) => ALPHABET[byte % ALPHABET.length]).join('');

export const ID_SHAPE = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`);
