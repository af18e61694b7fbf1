import { BOTS, checkBot } from '@inarow/ai/catalogue';
import type { Game, Result } from '@inarow/engine';
import { accepted, quote, refused, splitSpec, suggest } from '@inarow/engine/internal';

export const HUMAN = 'human';

/** The nth player has the nth colour. Each app's theme decides the exact shade. */
export const COLOURS = ['red', 'yellow', 'magenta', 'cyan'] as const;

export type Colour = (typeof COLOURS)[number];

/** A person or a bot in a match. Players change seats between rounds and keep all of this. */
export interface Contestant {
  /** Counted from 0, and the same in every round. */
  readonly index: number;
  readonly name: string;
  readonly marker: string;
  readonly colour: Colour;
  /** `human`, a bot such as `hard`, or an outside program. */
  readonly spec: string;
  /**
   * The player that a record names for this seat but may not start, such as `ugi:./bot`. A person
   * plays the seat until the user names a player for it.
   */
  readonly absent: string | null;
}

/** Tells the specs of outside programs, in an app that can run them. */
export type IsOutside = (spec: string) => boolean;

export const isHuman = ({ spec }: { readonly spec: string }): boolean => spec === HUMAN;

/** The written form of a player's spec, or why it cannot play the game. */
export function checkPlayer(spec: string, game: Game, isOutside?: IsOutside): Result<string> {
  if (spec.trim().toLowerCase() === HUMAN) return accepted(HUMAN);
  if (isOutside?.(spec)) return accepted(spec.trim());
  const { name } = splitSpec(spec);
  const bots = BOTS.map((bot): string => bot.name);
  if (bots.includes(name)) return checkBot(spec, game);
  return refused(
    'unknown-player',
    `unknown player ${quote(name)}; ${suggest(name, [HUMAN, ...bots])}`,
  );
}
