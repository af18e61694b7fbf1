import {
  isPlayed,
  LocalHost,
  type LocalHostOptions,
  type Match,
  type MatchHost,
  type MatchState,
  type MatchStore,
} from '@inarow/session';
import { gameFlagsFor } from '../cli/game-flags.js';
import type { Warnings } from './warnings.js';

/** How often to look whether another copy of the program has played on in the same match. */
export const REFRESH_MS = 1000;

/** A match that the command line has set up, for either way of playing it. */
export interface Launch {
  readonly match: Match;
  readonly store: MatchStore;
  readonly warnings: Warnings;
  readonly threads?: number | undefined;
  /** `alsoSave` writes the file of `--save`. `isVisit` lets a file go back behind the stored copy. */
  readonly options: Pick<LocalHostOptions, 'outside' | 'time' | 'debug' | 'alsoSave' | 'isVisit'>;
}

/** Starts a match. A board that has not been played on is kept too, for `--resume`. */
export async function openMatch(
  match: Match,
  options: Omit<LocalHostOptions, 'environment'> & { readonly store: MatchStore },
): Promise<MatchHost> {
  const { store } = options;
  if (!isPlayed(match)) await store.keepNewBoard(match);
  return LocalHost.open(match, { ...options, environment: store.environment });
}

/** The match that Continue and `--resume` go on with. */
export const matchToContinue = async (store: MatchStore): Promise<Match | null> =>
  (await store.unfinished()) ?? store.newBoard();

/** The last words of a run, if `--resume` would bring its match back. */
export async function savedText(
  { match, isStored }: MatchState,
  store: MatchStore,
): Promise<string | null> {
  // An untouched board is not stored as a match, but may be kept as the new board.
  const isNext = (isStored || !isPlayed(match)) && (await matchToContinue(store))?.id === match.id;
  const flags = gameFlagsFor([match.rounds[0]!.position.game.name]);
  return isNext ? `Your game is saved. To go on: inarow play --resume${flags}` : null;
}
