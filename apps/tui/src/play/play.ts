import { Library } from '@inarow/session';
import { hasTerminal } from '../cli/look-flags.js';
import { isSameFile, requireSeparateLog } from '../files/paths.js';
import { SaveFile } from '../files/save-file.js';
import type { PlayFlags } from './flags.js';
import { newMatch, resumedMatch } from './match-of-flags.js';
import { folderStorage, homeFolder } from './storage.js';
import { Warnings } from './warnings.js';

/** `inarow play`. */
export async function play(game: string | undefined, flags: PlayFlags): Promise<void> {
  const { resume, save, time, debug } = flags;
  requireSeparateLog(flags.log, { '--save': save, '--resume': resume });
  const warnings = new Warnings();
  const library = new Library(folderStorage(homeFolder()), warnings.add);
  // The code for outside programs is loaded only if a spec could name one.
  const mayBeOutside = flags.player?.some((spec) => spec.includes(':'));
  const programs = mayBeOutside ? await import('./outside.js') : undefined;
  const isOutside = programs?.isOutsidePlayer;

  let outside;
  try {
    const found =
      resume === undefined
        ? newMatch(game, flags, isOutside)
        : await resumedMatch(game, flags, isOutside, library);
    const match = { ...found, wins: flags.wins ?? found.wins, seed: flags.seed ?? found.seed };
    const isContinued =
      typeof resume === 'string' && save !== undefined && isSameFile(resume, save);
    const file =
      save === undefined ? undefined : await SaveFile.open(save, found, isContinued, warnings.add);
    outside = await programs?.startPrograms(match, flags, warnings.add);

    const launch = { match, library, warnings, options: { outside, time, debug }, file };
    if (flags.plain || !hasTerminal()) await (await import('../plain/plain.js')).playPlain(launch);
    else await (await import('../full-screen.js')).runFullScreen(flags, { launch });
  } finally {
    warnings.print();
    await outside?.close();
  }
}
