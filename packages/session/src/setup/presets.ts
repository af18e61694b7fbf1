import type { Position, Seat } from '@inarow/engine';
import { addedGames } from '@inarow/engine/internal';
import { capitalised } from '../content/grammar.js';
import { DEFAULT_LEVEL, unnamed, withGame } from './form.js';
import { HUMAN } from '../match/players.js';
import type { Setup } from './setup.js';

/** A ready-made game that a menu offers. */
export interface Preset {
  readonly title: string;
  /** One line on what it is. */
  readonly summary: string;
  readonly setup: Setup;
}

const WINS_OF_A_MODE = 5;

/** The menus offer this, since under the spec's default rule the first player has a forced win. */
export const FAIR_ULTIMATE = 'ultimate:won=closed';

/** A single game in which a person starts, and every other seat plays at `level`. */
export function quickSetup(game = 'tictactoe', level = DEFAULT_LEVEL): Setup {
  const blank = { game, players: [], starter: 0, wins: null, empty: null };
  const opponents = withGame(blank, game)
    .players.slice(1)
    .map(() => unnamed(level));
  return { ...blank, players: [unnamed(HUMAN), ...opponents] };
}

/** One game of a position's kind, with the user in one seat and bots of a level in the others. */
export function setupAgainst({ game }: Position, level: string, seat: Seat): Setup {
  const setup = quickSetup(game.spec, level);
  // Seat 1 is the first player's, so that the marks look as they did in the position.
  return {
    ...setup,
    players: setup.players.map((_, at) => unnamed(at + 1 === seat ? HUMAN : level)),
  };
}

const preset = (game: string, title: string, summary: string): Preset => ({
  title,
  summary,
  setup: quickSetup(game),
});

/** The games that a home screen offers. */
export const GAMES: readonly Preset[] = /* @__PURE__ */ (() => [
  preset('tictactoe', 'Tic-tac-toe', 'Three in a row on a small board'),
  preset(FAIR_ULTIMATE, 'Ultimate', 'Nine boards in one; your move picks the next'),
  preset('quarto', 'Quarto', 'You choose the piece that your opponent plays'),
  preset('gomoku', 'Gomoku', 'Five in a row on a wide board'),
])();

/** The usual pairings of a rule and an opening for five in a row. */
export const VARIANTS: readonly Preset[] = /* @__PURE__ */ (() => [
  preset('renju', 'Renju', 'Black may not make a double three, a double four or six in a row'),
  preset('gomoku:rule=standard', 'Standard gomoku', 'Exactly five in a row; six wins nothing'),
  preset(
    'gomoku:rule=standard,opening=swap2',
    'Standard Swap2',
    'Exactly five; one player sets up three stones, and the other picks a colour',
  ),
  preset('gomoku:opening=pro', 'Gomoku Pro', "Black's second stone must keep away from the centre"),
  preset('gomoku:rule=caro', 'Caro', 'Exactly five, and not blocked at both ends'),
])();

/** Every game that has a name of its own, as a lobby offers them. */
export const NAMED_GAMES: readonly Preset[] = /* @__PURE__ */ GAMES.concat(VARIANTS);

/** The games that the user has brought in files. */
export const addedPresets = (): Preset[] =>
  addedGames().map(({ type, title, goal }) =>
    preset(type.name, title, capitalised(goal) || 'A game of your own'),
  );

/** Those come first on a menu, since the user has just asked for them. */
export const gamesToPlay = (): Preset[] => [...addedPresets(), ...NAMED_GAMES];

function mode(size: number, k: number, people: number, computers: number): Preset {
  const specs = [
    ...Array<string>(people).fill(HUMAN),
    ...Array<string>(computers).fill(DEFAULT_LEVEL),
  ];
  const humans = people === 1 ? 'One person' : 'Two people';
  return {
    title: `${size}x${size}, ${k} in a row`,
    summary: `${humans} and ${computers === 1 ? 'one computer' : 'two computers'}`,
    setup: {
      game: `mnk:size=${size}x${size},k=${k},players=${specs.length}`,
      players: specs.map(unnamed),
      starter: 0,
      wins: WINS_OF_A_MODE,
      empty: null,
    },
  };
}

/** Modes 0 to 6. */
export const MODES: readonly Preset[] = [
  mode(3, 3, 1, 1),
  mode(5, 4, 1, 1),
  mode(5, 4, 1, 2),
  mode(5, 4, 2, 1),
  mode(9, 5, 1, 1),
  mode(9, 5, 1, 2),
  mode(9, 5, 2, 1),
];
