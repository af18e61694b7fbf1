import type { Game } from '@inarow/engine';
import { writeSpec } from '@inarow/engine/internal';
import type { Guide, RuleOption } from './guide.js';
import { mnkGuide } from './mnk.js';
import { quartoGuide } from './quarto.js';
import { ultimateGuide } from './ultimate.js';

const GUIDES = new Map<string, Guide>([
  ['mnk', mnkGuide],
  ['ultimate', ultimateGuide],
  ['quarto', quartoGuide],
]);

/** For a game that has no guide of its own yet. */
const PLAIN_GUIDE: Guide = {
  options: [],
  title: ({ name }) => name,
  goal: () => '',
  task: () => 'to move',
  moveText: ({ lastMove }) => `plays ${lastMove}`,
  win: () => '',
};

export const guideTo = ({ name }: Game): Guide => GUIDES.get(name) ?? PLAIN_GUIDE;

/** The rules that a form offers for a game. The current values are in `game.options`. */
export const ruleOptionsOf = (game: Game): readonly RuleOption[] => guideTo(game).options;

/** The spec of a game with some options changed. */
export const specWith = (game: Game, options: Readonly<Record<string, string | number>>): string =>
  writeSpec(game.name, { ...game.options, ...options });
