import type { Game } from '@inarow/engine';
import { NAMED_GAMES, preference, type Settings } from '@inarow/session';
import type { Look } from './draw/theme.js';

/** The terminal's own stored choices, each with its default first. */
export const CHOICES = {
  theme: ['auto', 'dark', 'light', 'no-colour'],
  palette: ['standard', 'colour-blind'],
  symbols: ['auto', 'unicode', 'ascii'],
  labels: ['numbers', 'coordinates'],
  denseLabels: ['coordinates', 'numbers'],
  threats: ['off', 'on'],
  bell: ['off', 'on'],
  venue: ['machine', 'network', 'server'],
  sought: NAMED_GAMES.map(({ setup }) => setup.game) as [string, ...string[]],
  stakes: ['rated', 'casual'],
  level: ['medium', 'easy', 'hard', 'max'],
  speed: ['normal', 'slow', 'fast', 'instant'],
} as const;

export type Preferences = {
  readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number];
};

export const preferencesOf = (settings: Settings): Preferences =>
  Object.fromEntries(
    Object.entries(CHOICES).map(([name, choices]) => [name, preference(settings, name, choices)]),
  ) as Preferences;

/** Boards with numbers of three digits have a choice of their own: so many bury the marks. */
export const labelsSetting = ({ squares }: Game): 'labels' | 'denseLabels' =>
  squares.flat().length < 100 ? 'labels' : 'denseLabels';

/** `COLORFGBG` ends in the background's place in the 16-colour palette. */
const saysLight = (env: NodeJS.ProcessEnv): boolean => /;(7|15)$/.test(env.COLORFGBG ?? '');

function lacksUnicode(env: NodeJS.ProcessEnv): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  return /^(C|POSIX)$|\.(?!utf-?8)/i.test(locale);
}

/** Settles what is `auto`. `light` is what the terminal has said of its background, if anything. */
export function lookOf(
  { theme, palette, symbols }: Preferences,
  env: NodeJS.ProcessEnv,
  light = saysLight(env),
): Look {
  const guess = light ? 'light' : 'dark';
  const chosen = theme === 'auto' ? guess : theme;
  return {
    background: env.NO_COLOR ? 'no-colour' : chosen,
    colourBlind: palette === 'colour-blind',
    ascii: symbols === 'auto' ? lacksUnicode(env) : symbols === 'ascii',
  };
}
