/** What a record keeps of its match's settings, so that the match can be told from another. */
import { createHash } from 'node:crypto';
import { printable } from '@inarow/engine/internal';
import { timeControlTag } from '../clock.js';
import type { Plan } from './plan.js';

export const SETTINGS_TAG = 'Arena';

const DIGEST_LENGTH = 12;
/** These may be long, so only a digest is kept, which would mean nothing in a message. */
const DIGESTS: Readonly<Record<string, string>> = {
  players: 'it had other players, or the same in another order',
  openings: 'it had other openings',
};

const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, DIGEST_LENGTH);

/**
 * By their flags' names, as in `players=5f0c3e1b9a27 time=100`. The game and the seed have tags of their
 * own. The names, the jobs and the number of games change no game, and so are left out.
 */
export function settingsOf(plan: Plan): string {
  const { players, time, clock, margin, pause, openings, openingMoves, sprt } = plan;
  const settings = {
    players: digestOf(players),
    time,
    clock: clock && timeControlTag(clock),
    margin,
    pause,
    openings: openings && digestOf(openings),
    'opening-moves': openingMoves,
    sprt: sprt && [sprt.elo0, sprt.elo1, sprt.alpha, sprt.beta].join(),
  };
  return Object.entries(settings)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`))
    .join(' ');
}

function readSettings(text: string): Map<string, string> {
  return new Map(text.split(' ').map((word) => word.split('=', 2) as [string, string]));
}

/** How the settings of a saved match differ from those that are wanted now, or null if they do not. */
export function settingsDifference(saved: string, wanted: string): string | null {
  if (saved === wanted) return null;
  const [old, current] = [readSettings(saved), readSettings(wanted)];
  const name = [...old.keys(), ...current.keys()].find((key) => old.get(key) !== current.get(key));
  if (name === undefined) return null;
  function flag(value: string | undefined): string {
    if (value === undefined) return `no --${name}`;
    // A bare number on a clock would be minutes.
    return `--${name} ${name === 'clock' ? value.replace('+', 's+') : value}`;
  }
  return (
    DIGESTS[name] ??
    printable(`it had ${flag(old.get(name))}, and this has ${flag(current.get(name))}`)
  );
}
