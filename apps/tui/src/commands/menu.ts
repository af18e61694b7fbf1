import { InarowError } from '@inarow/engine';
import { quote, suggest } from '@inarow/engine/internal';
import type { Command } from 'commander';
import { gameOption } from '../cli/game-flags.js';
import { hasTerminal, takeLook, type LookFlags } from '../cli/look-flags.js';

/** `inarow` by itself. Add it last, so that no subcommand inherits its tolerance of extra words. */
export function addMenu(program: Command): void {
  takeLook(program)
    .addOption(gameOption('put a game of your own on the menus'))
    .usage('[command] [options]')
    .helpCommand(true)
    .allowExcessArguments()
    .addHelpText('after', '\nWith no command, inarow opens its menu.')
    .action(async (flags: LookFlags) => {
      const [word] = program.args;
      if (word !== undefined) {
        const names = program.commands.map((command) => command.name());
        const hint = suggest(word, names);
        throw new InarowError('bad-argument', `unknown command ${quote(word)}; ${hint}`);
      }
      if (hasTerminal()) return (await import('../full-screen.js')).runFullScreen(flags);
      // With no screen for a menu, the default game is the nearest thing to it.
      return (await import('../play/play.js')).play(undefined, flags);
    });
}
