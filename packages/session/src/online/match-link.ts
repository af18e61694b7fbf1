import type { Result } from '@inarow/engine';
import { accepted, quote, refused } from '@inarow/engine/internal';

/** Where an online match is, or a tournament. */
export interface MatchLink {
  /** The address of the server's web app, ending in `/`. */
  readonly server: string;
  readonly id: string;
}

const LONGEST_ADDRESS = 2000;

export const writeMatchLink = ({ server, id }: MatchLink): string => `${server}#/match/${id}`;

export const writeTournamentLink = ({ server, id }: MatchLink): string =>
  `${server}#/tournament/${id}`;

/** An address as people type or paste it: with or without `http://`, and in quotes or brackets. */
function urlOf(given: string): URL | null {
  const text = given.slice(0, LONGEST_ADDRESS).replace(/^[\s<"'(]+|[\s>"').,]+$/g, '');
  const full = /^[a-z][a-z\d+.-]*:\/\//i.test(text) ? text : `http://${text}`;
  try {
    const url = new URL(full);
    return /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : null;
  } catch {
    return null;
  }
}

const baseOf = ({ origin, pathname }: URL): string =>
  `${origin}${pathname.replace(/\/(index\.html)?$/, '')}/`;

/** The one written form of a server's address, such as `https://example.org/games/`. */
export function readServerAddress(text: string): Result<string> {
  const url = urlOf(text);
  return url
    ? accepted(baseOf(url))
    : refused('bad-argument', `${quote(text)} is not an address such as http://192.168.1.5:4311`);
}

function readLink(text: string, kind: 'match' | 'tournament'): Result<MatchLink> {
  const url = urlOf(text);
  const [, found, id] = /^#\/(\w+)\/([\w-]{1,64})\/?$/.exec(url?.hash ?? '') ?? [];
  const form = `the link of a ${kind}, which ends in #/${kind}/ID`;
  return url && id && found === kind
    ? accepted({ server: baseOf(url), id })
    : refused('bad-argument', `${quote(text)} is not ${form}`);
}

export const readMatchLink = (text: string): Result<MatchLink> => readLink(text, 'match');

export const readTournamentLink = (text: string): Result<MatchLink> => readLink(text, 'tournament');

/** The address for links. Others cannot use one that leads only to this machine. */
export function addressForOthers(own: string, publicUrl: string | null): string {
  const named = publicUrl !== null && isLoopback(own) ? readServerAddress(publicUrl) : null;
  return named?.ok ? named.value : own;
}

/** The link to send to others. `own` is the address at which the user reaches the server. */
export const tournamentLink = (
  own: string,
  { id, publicUrl }: { id: string; publicUrl: string | null },
): string => writeTournamentLink({ server: addressForOthers(own, publicUrl), id });

/** Whether an address leads only to the machine on which it is opened. */
export const isLoopback = (address: string): boolean =>
  /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(address).hostname);
