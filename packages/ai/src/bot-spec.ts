import { InarowError, mnk } from '@inarow/engine';
import type { Game, Options, OptionValues } from '@inarow/engine';
import { quote, readOptions, splitSpec, suggest, writeSpec } from '@inarow/engine/internal';
import { ANY, supports, type Support } from './game-type.js';
import { skillFor } from './ladder/scale.js';

export { LEVELS, type Level } from './level.js';

interface Entry {
  readonly description: string;
  readonly options: Options;
  /** For a bot that knows one family of games alone. */
  readonly only?: Support & { readonly title: string };
}

const PLAYOUTS = { default: undefined, min: 1, max: 1_000_000 };

export const ENTRIES = {
  easy: { description: 'overlooks things, as a beginner does', options: {} },
  medium: { description: 'punishes simple mistakes', options: {} },
  hard: { description: 'beats a good player, in about half a second a move', options: {} },
  max: { description: 'plays as well as it can in the time it is given', options: {} },
  random: { description: 'plays any legal move', options: {} },
  simple: { description: 'wins at once if it can, and otherwise plays at random', options: {} },
  heuristic: {
    description: 'extends or blocks the longest line (k in a row only)',
    options: {},
    only: {
      type: mnk,
      options: { size: ANY, k: ANY, players: ANY, rule: ANY, opening: ANY },
      title: 'k in a row',
    },
  },
  montecarlo: {
    description: 'ranks each move by random games (playouts=N)',
    options: { playouts: PLAYOUTS },
  },
  minimax: {
    description: 'looks some turns ahead (depth=N, playouts=N)',
    options: { depth: { default: undefined, min: 1, max: 1000 }, playouts: PLAYOUTS },
  },
  mcts: {
    description: 'Monte Carlo tree search that proves wins and losses (nodes=N)',
    options: { nodes: { default: undefined, min: 1, max: 1_000_000_000 } },
  },
  ladder: {
    description: 'plays at a chosen rating, and errs as people do (rating=N)',
    options: { rating: { default: undefined, min: 0, max: 1_000_000 } },
  },
} as const satisfies Record<string, Entry>;

export type BotName = keyof typeof ENTRIES;

/** A bot's spec, read. */
export type BotSpec = {
  [Name in BotName]: {
    readonly name: Name;
    readonly options: OptionValues<(typeof ENTRIES)[Name]['options']>;
    readonly written: string;
  };
}[BotName];

const isBotName = (name: string): name is BotName => Object.hasOwn(ENTRIES, name);

/** Reads `name[:option=value,...]`, or throws the reason why it names no bot. */
export function readBotSpec(spec: string): BotSpec {
  const { name, options: text } = splitSpec(spec);
  if (!isBotName(name)) {
    const hint = suggest(name, Object.keys(ENTRIES));
    throw new InarowError('unknown-player', `unknown player ${quote(name)}; ${hint}`);
  }
  const entry: Entry = ENTRIES[name];
  const options = readOptions(name, entry.options, text);
  return { name, options, written: writeSpec(name, options) } as BotSpec;
}

/** Throws the reason why a bot cannot play a game, if there is one. */
export function requirePlayable({ name, options }: BotSpec, game: Game): void {
  if (name === 'ladder') skillFor(game, options.rating);
  const { only }: Entry = ENTRIES[name];
  if (!only || supports(only, game)) return;
  throw new InarowError(
    'unknown-player',
    `${name} plays only ${only.title}, not ${game.name}; choose another player, such as medium`,
  );
}
