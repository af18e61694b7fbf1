import { checkBot } from '@inarow/ai/catalogue';
import { InarowError, newGame, seededRandom, ultimate, type Position } from '@inarow/engine';
import {
  drawSeed,
  printable,
  quote,
  requireInteger,
  splitSpec,
  unwrap,
} from '@inarow/engine/internal';
import type { TimeControl } from '../clock.js';
import { CODINGAME, codingame } from '../outside/codingame.js';
import {
  isOutsidePlayer,
  protocolOf,
  readOutsideSpec,
  whyNotFrom,
} from '../outside/player-spec.js';
import { requireSound, type SprtOptions } from '../stats/sprt.js';
import { positionOf, randomOpenings, type Opening } from './openings.js';
import { Schedule } from './schedule.js';

const DEFAULT_GAMES = 100;
const DEFAULT_SPRT_GAMES = 100_000;
/** Game numbers are shared between threads as 32-bit integers. */
const MOST_GAMES = 1_000_000_000;

/** What to play. */
export interface MatchOptions {
  readonly game: string;
  /** A spec for each player: at least as many as there are seats. */
  readonly players: readonly string[];
  /** What to call the first players instead of their specs. */
  readonly names?: readonly string[] | undefined;
  /** For each table of players, rounded up so that everyone has each seat equally. */
  readonly games?: number | undefined;
  /** Milliseconds for each move. */
  readonly time?: number | undefined;
  readonly clock?: TimeControl | undefined;
  /** Milliseconds by which an outside player may be late. A clock allows none unless they are given. */
  readonly margin?: number | undefined;
  /** The least milliseconds between an outside player's move and the next thing it is told. */
  readonly pause?: number | undefined;
  readonly seed?: number | undefined;
  /** Openings to play in order, over and over. Without them, they are random. */
  readonly openings?: readonly Opening[] | undefined;
  /** The length of random openings. */
  readonly openingMoves?: number | undefined;
  readonly sprt?: SprtOptions | undefined;
}

/** A match that has been checked, with nothing left to chance. It is plain data, for the workers. */
export interface Plan extends MatchOptions {
  readonly names: readonly string[];
  readonly games: number;
  readonly seed: number;
  /** What the user may not expect. */
  readonly notes: readonly string[];
}

export const scheduleOf = ({ game, players, games }: Plan): Schedule =>
  new Schedule(players.length, newGame(game).game.seats, games);

function refuse(problem: string): never {
  throw new InarowError('bad-argument', problem);
}

function uniqueNames({ players, names = [] }: MatchOptions): string[] {
  if (names.length > players.length) refuse('there are more names than players');
  const taken = new Set<string>();
  return players.map((spec, index) => {
    const name = printable(names[index]?.trim() || spec.trim());
    let unique = name;
    for (let copy = 2; taken.has(unique); copy++) unique = `${name}#${copy}`;
    taken.add(unique);
    return unique;
  });
}

function requirePlayable(spec: string, { game }: Position): void {
  if (splitSpec(spec).name === 'human')
    refuse(`${quote(spec)} cannot play in the arena, only bots`);
  if (isOutsidePlayer(spec)) readOutsideSpec(spec, game);
  else unwrap(checkBot(spec, game));
}

function requireSetUpsCarried({ game, players, openings = [] }: MatchOptions): void {
  for (const [index, opening] of openings.entries()) {
    if (!('board' in opening)) continue;
    const position = positionOf(game, opening);
    for (const spec of players) {
      const problem = whyNotFrom(protocolOf(spec), position);
      if (!problem) continue;
      refuse(`${printable(spec)} cannot play opening ${index + 1}, a set-up position: ${problem}`);
    }
  }
}

function notesOn(
  { players, openings, openingMoves, clock }: MatchOptions,
  start: Position,
): string[] {
  if (!players.some((spec) => protocolOf(spec) === codingame)) return [];
  const notes: string[] = [];
  if (openings || openingMoves) {
    notes.push('a CodinGame bot cannot be given an opening: its games start from the empty board');
  }
  if (clock) notes.push('a CodinGame bot cannot be told of the clock, but is held to it');
  if (start.is(ultimate) && start.game.spec !== CODINGAME.game) {
    notes.push(`a CodinGame bot may expect its own rules, ${CODINGAME.game}`);
  }
  return notes;
}

/** Checks all that can be checked without starting a program. Throws an `InarowError`. */
export function planMatch(options: MatchOptions): Plan {
  const { players, sprt, seed = drawSeed() } = options;
  const { games = sprt ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES } = options;
  const start = newGame(options.game);
  const { spec, seats } = start.game;

  for (const player of players) requirePlayable(player, start);
  requireSetUpsCarried(options);
  if (players.length < seats) {
    refuse(`${spec} needs at least ${seats} players, not ${players.length}`);
  }
  if (sprt) {
    if (players.length !== 2) refuse('the SPRT compares exactly two players, in a two-seat game');
    requireSound(sprt);
  }
  requireInteger('the number of games', games, 1, MOST_GAMES);
  const random = seededRandom(seed);
  if (!options.openings) randomOpenings(start, options.openingMoves)(random);

  const [names, notes] = [uniqueNames(options), notesOn(options, start)];
  const plan = { ...options, game: spec, games, seed, names, notes };
  if (scheduleOf(plan).length > MOST_GAMES) refuse(`a match may have ${MOST_GAMES} games at most`);
  return plan;
}
