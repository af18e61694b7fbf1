import { denied, granted, GUEST, likeness, whyBadName, type Reply } from '@inarow/session/online';

export function readName(given: string): Reply<string> {
  const name = given.trim();
  const why = /\p{Cs}/u.test(name) ? 'the name is not valid Unicode' : whyBadName(name);
  return why ? denied('malformed', why) : granted(name);
}

/** The same for all spellings of a name. Going through upper case also makes ß ss, and ς σ. */
export const nameKeyOf = (name: string): string =>
  likeness(likeness(name).toUpperCase()).replace(/[\0\p{Cs}]/gu, '');

/** A name that is to be kept. Everyone who gives no name needs the default one. */
export const readKeptName = (given: string): Reply<string> =>
  nameKeyOf(given) === nameKeyOf(GUEST)
    ? denied('malformed', `the name ${GUEST} is for everyone; choose one of your own`)
    : readName(given);

export const taken = (name: string): Reply<never> =>
  denied('name-taken', `the name "${name}" is kept by another player; sign in if that is you`);
