import { covers, gameOf, playersOf, type Match } from '@inarow/session';
import { hasTerminal } from '../cli/look-flags.js';
import { isSameFile, requireSeparateLog, statOf } from '../files/paths.js';
import { SaveFile } from '../files/save-file.js';
import type { PlayFlags } from './flags.js';
import { lastMatchIn, matchToResume, newMatch, takenIn, withPlayers } from './match-of-flags.js';
import { openStore } from './storage.js';
import { Warnings } from './warnings.js';

/** The file of `--save`. A resumed match takes the place of any earlier state of itself in it. */
async function openSaveFile(
  save: string,
  { resume }: PlayFlags,
  match: Match,
  warnings: Warnings,
): Promise<SaveFile> {
  let earlier: Match | null = null;
  if (typeof resume === 'string' && isSameFile(resume, save)) earlier = match;
  else if (resume !== undefined && statOf(save)?.isFile()) {
    const isEarlier = (other: Match): boolean =>
      other.rounds[0]!.id === match.rounds[0]!.id && covers(match, other);
    // A file that cannot be read is refused below, in the words of `--save`.
    earlier = await lastMatchIn(save, { game: gameOf(match).spec }, isEarlier).catch(() => null);
  }
  return SaveFile.open(save, earlier ?? match, earlier !== null, warnings.add);
}

/** `inarow play`. */
export async function play(game: string | undefined, flags: PlayFlags): Promise<void> {
  const { resume, save, time, debug, player: specs = [] } = flags;
  requireSeparateLog(flags.log, { '--save': save, '--resume': resume });
  const warnings = new Warnings();
  const store = openStore(warnings.add);
  const isPlain = flags.plain || !hasTerminal();
  // The code for outside programs is loaded only if a spec could name one.
  const programs = specs.some((spec) => spec.includes(':'))
    ? await import('./outside.js')
    : undefined;
  const isOutside = programs?.isOutsidePlayer;

  let outside;
  try {
    const found =
      resume === undefined
        ? newMatch(game, flags, isOutside)
        : await matchToResume(game, flags, store, warnings.add);
    let match = { ...found, wins: flags.wins ?? found.wins, seed: flags.seed ?? found.seed };
    if (resume !== undefined) match = withPlayers(match, specs, !isPlain, isOutside);
    const file = save === undefined ? undefined : await openSaveFile(save, flags, found, warnings);
    const cast = { game: gameOf(match), seed: match.seed, players: playersOf(match) };
    outside = await programs?.startPrograms(cast, flags, warnings.add);
    // Only now that nothing can be refused does a match from a file enter the history.
    const isFromFile = typeof resume === 'string';
    if (isFromFile) match = await takenIn(found, match, store);

    const alsoSave = file && ((state: Match): void => file.save(state));
    const options = { outside, time, debug, alsoSave, isVisit: isFromFile };
    const launch = { match, store, warnings, options, threads: flags.threads };
    if (isPlain) await (await import('../plain/plain.js')).playPlain(launch);
    else await (await import('../full-screen.js')).runFullScreen(flags, { launch });
  } finally {
    warnings.print();
    await outside?.close();
  }
}
