import type { ServeOptions } from '@inarow/arena';
import { Option, type Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { seedOption, threadsOption } from '../cli/flags.js';
import { warn } from '../cli/run.js';

type ProtocolName = ServeOptions['protocol'];

interface EngineFlags {
  readonly protocol?: ProtocolName;
  readonly player: string;
  readonly seed?: number;
  readonly threads?: number;
}

const PROTOCOLS: readonly ProtocolName[] = ['ugi', 'gomocup', 'codingame'];

/** Makes a command serve a player, over `usual` unless it has a flag that names another protocol. */
export const makeEngine = (command: Command, usual: ProtocolName): Command =>
  command
    .argument('[GAME]', "the game to play (default: the protocol's usual one)")
    .option('-p, --player <PLAYER>', 'the bot to serve', 'max')
    .addOption(seedOption())
    .addOption(threadsOption('1'))
    .action(async (game: string | undefined, flags: EngineFlags) => {
      const { protocol = usual, player, seed, threads = 1 } = flags;
      const { serve } = await import('@inarow/arena');
      const { withThreads } = await import('../threads.js');
      await withThreads(threads, () =>
        serve({
          protocol,
          game,
          player,
          seed,
          version: manifest.version,
          input: process.stdin,
          say: (line) => process.stdout.write(`${line}\n`),
          complain: warn,
        }),
      );
    });

export function addEngine(program: Command): void {
  makeEngine(program.command('engine'), 'ugi')
    .description("serve a bot to other people's tools, on standard input and output")
    .addOption(new Option('--protocol <NAME>', 'what to speak').choices(PROTOCOLS).default('ugi'));
}
