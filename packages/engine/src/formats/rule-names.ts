/** The words for a rule and an opening in SGF's `RU` and on the last line of a `.psq` file. */
import type { Game } from '../game.js';
import type { LineRule } from '../games/mnk/line-rule.js';
import type { Opening } from '../games/mnk/opening.js';
import { lineRuleOf, openingOf } from '../games/mnk/sides.js';

/** As much of the rules as a file names. */
export interface NamedRules {
  readonly rule?: LineRule | undefined;
  readonly opening?: Opening | undefined;
  readonly k?: number | undefined;
}

/** Gomocup's `INFO rule`, which c-gomoku-cli writes. Rapfi also takes 2 for renju. */
const NUMBERED = new Map<string, LineRule>([
  ['0', 'freestyle'],
  ['1', 'standard'],
  ['2', 'renju'],
  ['4', 'renju'],
  ['8', 'caro'],
  ['9', 'caro'],
]);

/** The first that matches counts. Renju players often name only their opening rule. */
const RULES: readonly (readonly [LineRule, RegExp])[] = [
  ['freestyle', /free[ -]?(style|gomoku)|^free$|fastgame|[无無]禁/i],
  ['renju', /renju|\brif\b|yamaguchi|soosyrv|taraguchi|tarannikov|sakata|[连連]珠|有禁|рэндзю/i],
  ['caro', /(?<![a-z])caro(?![a-z])/i],
  ['standard', /standard|exact/i],
];

const OPENINGS: readonly (readonly [Opening, RegExp])[] = [
  ['swap2', /\bswap[ -]?2\b/i],
  ['swap', /\bswap\b(?![ -]?(1|after|first))/i],
  ['longpro', /\blong[ -]?pro\b/i],
  ['pro', /\bpro\b/i],
];

export function readRuleNames(text: string): NamedRules {
  const k = /\b(\d\d?) in a row\b/i.exec(text)?.[1];
  return {
    rule: NUMBERED.get(text.trim()) ?? RULES.find(([, name]) => name.test(text))?.[0],
    opening: OPENINGS.find(([, name]) => name.test(text))?.[0],
    k: k === undefined ? undefined : Number(k),
  };
}

/** Such as `Renju`, `Standard, swap2` or `Freestyle, 3 in a row`. */
export function writeRuleNames(game: Game): string {
  const [rule, opening, k] = [lineRuleOf(game), openingOf(game), game.options.k];
  return [
    rule[0]!.toUpperCase() + rule.slice(1),
    ...(k === 5 ? [] : [`${k} in a row`]),
    ...(opening === 'free' ? [] : [opening]),
  ].join(', ');
}
