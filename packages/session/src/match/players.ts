import { BOTS, checkBot } from '@inarow/ai/catalogue';
import type { Game, Result } from '@inarow/engine';
import { accepted, quote, refused, splitSpec, suggest } from '@inarow/engine/internal';

/** The spec of a person, as flags, forms and records write it. */
export const HUMAN = 'human';

/** The nth player has the nth colour. Each app's theme decides the exact shade. */
export const COLOURS = ['red', 'yellow', 'magenta', 'cyan'] as const;

export type Colour = (typeof COLOURS)[number];

/**
 * Where a seat's moves come from: a person at this screen, a built-in bot, an outside program, or
 * someone at another screen.
 */
export type SeatKind = 'here' | 'bot' | 'program' | 'remote';

/** What makes the moves of a seat. */
export interface Occupant {
  readonly kind: SeatKind;
  /** `human`, a bot such as `hard`, or the command of an outside program. */
  readonly spec: string;
}

/** A player of a match. Players change seats between rounds, and keep all of this. */
export interface Contestant extends Occupant {
  /** Counted from 0, and the same in every round. */
  readonly index: number;
  readonly name: string;
  readonly marker: string;
  readonly colour: Colour;
  /**
   * The program that a record names for this seat, such as `ugi:./bot`. A record never starts one,
   * so a person has the seat until the user names a player for it.
   */
  readonly absent: string | null;
}

/** Recognises the specs of outside programs, in an app that can run them. */
export type IsOutside = (spec: string) => boolean;

export const PERSON_HERE: Occupant = { kind: 'here', spec: HUMAN };

/** Whether a spec on a form or in a record names a person. */
export const isHuman = ({ spec }: { readonly spec: string }): boolean => spec === HUMAN;

/** The rating of a bot on the ladder. Null for any other spec. */
export function rungOf(spec: string): number | null {
  const rating = /^ladder:rating=(\d+)$/.exec(spec)?.[1];
  return rating === undefined ? null : Number(rating);
}

/** Whether the person at this screen makes the player's moves. */
export const isHere = ({ kind }: Occupant): boolean => kind === 'here';

/** Whether the host has to ask a bot or a program for the player's moves. */
export const isComputer = ({ kind }: Occupant): boolean => kind === 'bot' || kind === 'program';

/** Whether the player's results are the user's own. A stand-in for a program does not count. */
export const isUser = (player: Contestant): boolean => isHere(player) && player.absent === null;

/** What a spec names, in its written form, or why it cannot play the game. */
export function readOccupant(spec: string, game: Game, isOutside?: IsOutside): Result<Occupant> {
  if (spec.trim().toLowerCase() === HUMAN) return accepted(PERSON_HERE);
  if (isOutside?.(spec)) return accepted({ kind: 'program', spec: spec.trim() });
  const { name } = splitSpec(spec);
  const bots = BOTS.map((bot): string => bot.name);
  if (!bots.includes(name)) {
    const hint = suggest(name, [HUMAN, ...bots]);
    return refused('unknown-player', `unknown player ${quote(name)}; ${hint}`);
  }
  const checked = checkBot(spec, game);
  return checked.ok ? accepted({ kind: 'bot', spec: checked.value }) : checked;
}
