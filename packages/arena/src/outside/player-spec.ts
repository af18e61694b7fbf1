import { InarowError, newGame, type Game, type Position } from '@inarow/engine';
import { printable, splitSpec } from '@inarow/engine/internal';
import { codingame } from './codingame.js';
import { gomocup } from './gomocup.js';
import { javascriptModule } from './module.js';
import type { Launch } from './program.js';
import type { Protocol } from './protocol.js';
import { ugi } from './ugi.js';

const PROTOCOLS = new Map(Object.entries({ ugi, gomocup, codingame, module: javascriptModule }));

/** The protocol that a player's spec names. A built-in bot has none. */
export const protocolOf = (spec: string): Protocol | undefined =>
  PROTOCOLS.get(splitSpec(spec).name);

/** Whether a spec starts with `ugi:`, `gomocup:`, `codingame:` or `module:`. */
export const isOutsidePlayer = (spec: string): boolean => protocolOf(spec) !== undefined;

/** Reads an outside player's spec, and throws if it is wrong or cannot play that game. */
export function readOutsideSpec(spec: string, game: Game): { protocol: Protocol; launch: Launch } {
  const protocol = protocolOf(spec);
  const name = printable(spec);
  if (!protocol) throw new InarowError('unknown-player', `${name} is not an outside player`);
  const problem = protocol.whyUnfit(newGame(game.spec));
  if (problem)
    throw new InarowError('bad-argument', `${name} cannot play ${game.spec}: ${problem}`);
  try {
    return { protocol, launch: protocol.launch(splitSpec(spec).options) };
  } catch (cause) {
    throw cannotStart(spec, cause);
  }
}

/** Why a protocol cannot carry a position of a game that it plays. */
export const whyNotFrom = (protocol: Protocol | undefined, position: Position): string | null =>
  position.setup === null ? null : (protocol?.whyNotSetUp?.(position) ?? null);

export const cannotStart = (spec: string, cause: unknown): InarowError =>
  new InarowError('bad-argument', printable(`cannot start ${spec}: ${(cause as Error).message}`), {
    cause,
  });
