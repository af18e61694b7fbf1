import { tryNewGame, type Game } from '@inarow/engine';
import { writeSpec } from '@inarow/engine/internal';
import { addedGame } from './added.js';
import type { Guide, RuleOption } from './guide.js';
import { mnkGuide } from './mnk.js';
import { quartoGuide } from './quarto.js';
import { ultimateGuide } from './ultimate.js';

const GUIDES = new Map<string, Guide>([
  ['mnk', mnkGuide],
  ['ultimate', ultimateGuide],
  ['quarto', quartoGuide],
]);

/** For a game of the user's own. */
const PLAIN_GUIDE: Guide = {
  options: [],
  title: (game) => addedGame(game)?.title ?? game.name,
  goal: (game) => addedGame(game)?.goal ?? '',
  task: () => 'to move',
  moveText: ({ lastMove }) => `plays ${lastMove}`,
  win: () => '',
  draw: () => '',
};

export const guideTo = ({ name }: Game): Guide => GUIDES.get(name) ?? PLAIN_GUIDE;

/** The spec of a game with some options changed. */
export const specWith = (game: Game, options: Readonly<Record<string, string | number>>): string =>
  writeSpec(game.name, { ...game.options, ...options });

/** The choice that is in force. A spec may leave out an option that is at its default. */
export const choiceIn = (
  game: Game,
  { name, choices }: RuleOption,
): RuleOption['choices'][number] =>
  choices.find(({ value }) => value === game.options[name]) ?? choices[0]!;

/** A rule as a form shows it, with only the choices that fit the game's other options. */
export interface RuleField extends RuleOption {
  readonly chosen: RuleOption['choices'][number];
  /** What the choice means, and why any others are missing. */
  readonly help: string;
}

/** The rules that a form offers for a game. */
export const ruleOptionsOf = (game: Game): RuleField[] =>
  guideTo(game).options.flatMap((option) => {
    const chosen = choiceIn(game, option);
    const choices = option.choices.filter(
      ({ value }) => tryNewGame(specWith(game, { [option.name]: value })).ok,
    );
    const isIdle = chosen === option.choices[0] && option.suits?.(game) === false;
    if (isIdle || choices.length < 2) return [];
    const isCut = choices.length < option.choices.length;
    const help = isCut ? `${chosen.explanation} ${option.needs}` : chosen.explanation;
    return { ...option, choices, chosen, help };
  });

/** Like {@link specWith}, but a rule that does not fit the new options goes back to its default. */
export function fittedSpec(game: Game, options: Readonly<Record<string, string | number>>): string {
  const rules = guideTo(game).options;
  const fitted = {
    ...Object.fromEntries(rules.map(({ name, choices }) => [name, choices[0]!.value])),
    ...options,
  };
  for (const rule of rules) {
    const kept = { [rule.name]: choiceIn(game, rule).value };
    if (tryNewGame(specWith(game, { ...fitted, ...kept })).ok) Object.assign(fitted, kept);
  }
  return writtenForm(specWith(game, fitted));
}

/** Options that a spec leaves out at their default must not show up in stored forms and links. */
export function writtenForm(spec: string): string {
  const start = tryNewGame(spec);
  return start.ok ? start.value.game.spec : spec;
}
