import type { Result } from '@inarow/engine';
import { accepted, refused } from '@inarow/engine/internal';
import * as v from 'valibot';
import { setupProblems, type Setup } from '../setup/setup.js';

/** What an app remembers between runs, besides games. */
export interface Settings {
  /** The last choices on the New Game form. */
  readonly setup: Setup | null;
  /** The app's own choices, such as its theme. Read them with {@link preference}. */
  readonly preferences: Readonly<Record<string, string>>;
}

export const NO_SETTINGS: Settings = { setup: null, preferences: {} };

const FORMAT_VERSION = 1;

const VERSIONED = v.object({ version: v.pipe(v.number(), v.minValue(1)) });

const STORED = v.object({
  setup: v.nullish(
    v.object({
      game: v.string(),
      players: v.array(v.object({ spec: v.string(), name: v.string(), marker: v.string() })),
      starter: v.union([v.number(), v.literal('random')]),
      wins: v.nullable(v.number()),
      empty: v.nullable(v.number()),
      clock: v.optional(v.nullable(v.string())),
    }),
    null,
  ),
  preferences: v.optional(v.record(v.string(), v.string()), {}),
});

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function readSettings(text: string): Result<Settings> {
  const json = parseJson(text);
  if (!v.is(VERSIONED, json)) return refused('bad-record', 'the settings are not versioned JSON');
  if (json.version > FORMAT_VERSION) {
    return refused('newer-format', `format version ${json.version} needs a newer inarow`);
  }
  const parsed = v.safeParse(STORED, json);
  if (!parsed.success) return refused('bad-record', 'a setting has the wrong type');
  const { setup, preferences } = parsed.output;
  // This also keeps a settings file from naming a program to start.
  return accepted({
    setup: setup && setupProblems(setup).length === 0 ? setup : null,
    preferences,
  });
}

export function writeSettings({ setup, preferences }: Settings): string {
  const stored = { setup: setup && { ...setup, unseated: undefined }, preferences };
  return `${JSON.stringify({ version: FORMAT_VERSION, ...stored }, null, 2)}\n`;
}

/** The stored choice if it is one of `choices`, or else the first of them. */
export const preference = <const Choice extends string>(
  { preferences }: Settings,
  name: string,
  choices: readonly [Choice, ...Choice[]],
): Choice => choices.find((choice) => choice === preferences[name]) ?? choices[0];
